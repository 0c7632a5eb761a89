//! Which file is a student's program.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::{Class, FOLDER};
use crate::support::{assert_refused, command, text};

#[test]
fn the_shallowest_program_in_a_folder_is_taken() {
    let programs = [
        ("__MACOSX/ada/Proj2", "GAME"),
        ("ada/Submission files/proj2/Proj2", "GAME"),
        ("ada/Submission files/proj2/old/Proj2", "exit 1"),
        ("ada/__MACOSX/Proj2", "exit 1"),
        ("ada/.backup/Proj2", "exit 1"),
        ("bo/Proj2/Proj2", "GAME | tr c C"),
        ("cy/new/Proj2", "GAME"),
        ("cy/old/Proj2", "GAME"),
        ("di/a.out", "GAME"),
    ];
    let class = Class::new("nested", &programs);
    symlink("../bo/Proj2", class.entry("di/Proj2")).unwrap();
    symlink(".", class.entry("di/circle")).unwrap();
    let expected = [
        "ada: passed (The program is Submission files/proj2/Proj2.)",
        "bo: passed (The program is Proj2/Proj2. It writes AC for Ac.)",
        "cy: missing. The folder has more than one program: new/Proj2, old/Proj2.",
        "di: missing. The folder has no program named Proj2. It holds a.out.",
    ];
    assert_eq!(class.grade(&[]), (Some(1), expected.map(String::from).into()));
}

#[test]
fn text_is_not_run_whatever_its_mode() {
    let class = Class::new("text", &[("a/Proj2", ""), ("b", "GAME")]);
    for name in ["a/Proj2", "notes.txt"] {
        fs::write(class.entry(name), "echo > \"$ROOT/ran\"\n").unwrap();
        fs::set_permissions(class.entry(name), Permissions::from_mode(0o777)).unwrap();
    }
    symlink(env!("CARGO_BIN_EXE_Proj2"), class.entry("native")).unwrap();
    let expected = [
        "a: missing. Proj2 is not an executable file for this system.",
        "b: passed",
        "native: passed",
        "notes.txt: missing. It is not an executable file for this system.",
    ];
    assert_eq!(class.grade(&[]), (Some(1), expected.map(String::from).into()));
    assert!(!class.0.join("ran").exists());
}

#[test]
fn a_student_can_grade_their_own_program() {
    let class = Class::new("own", &[("other", "exit 1")]);
    symlink(env!("CARGO_BIN_EXE_Proj2"), class.entry("Proj2")).unwrap();
    let output = command("Proj2-grade Proj2").current_dir(class.0.join(FOLDER)).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(0), "Proj2: passed\n"));
    assert_eq!(text(&output.stderr), "");
}

#[test]
fn a_missing_program_is_explained_by_what_is_there() {
    let files = ["a/Makefile", "a/list.h", "a/src/main.cpp", "a/src/x", "a/src/y", "b/Proj2", "c"];
    let class = Class::new("held", &files.map(|name| (name, "GAME")));
    fs::create_dir_all(class.entry("d/empty")).unwrap();
    let take_mode = |name| fs::set_permissions(class.entry(name), Permissions::from_mode(0o644));
    take_mode("b/Proj2").unwrap();
    let expected = [
        "a: missing. The folder has no program named Proj2. It holds Makefile, list.h, src/main.cpp and 2 more.",
        "b: missing. Proj2 lacks the executable mode. Give it that with chmod +x.",
        "c: passed",
        "d: missing. The folder has no program named Proj2. It holds no files.",
    ];
    assert_eq!(class.grade(&[]), (Some(1), expected.map(String::from).into()));
    take_mode("c").unwrap();
    assert_refused(&class.grader(&[]).output().unwrap(), "with chmod +x");
}

/// The scripts say what the two loaders do, and end as they do.
#[test]
fn a_loaders_refusal_is_missing_and_a_failed_assertion_is_not() {
    let glibc = "echo \"./Proj2: /lib/libc.so.6: version \\`GLIBC_2.38' not found (required by ./Proj2)\" >&2";
    let dyld =
        "echo 'dyld[71]: Library not loaded: libstdc++.6.dylib' >&2; yes tried | head -n 900 >&2";
    let assertion = "echo \"Proj2: list.h:7: Assertion \\`version' failed.\" >&2";
    let programs = [
        ("a", &*format!("{glibc}; exit 1")),
        ("b", &format!("{dyld}; kill -ABRT $$")),
        ("c", &format!("{assertion}; kill -ABRT $$")),
        ("d", &format!("{glibc}; echo Shuffling; exit 1")),
    ];
    let (_, rows) = Class::new("loaders", &programs).grade(&[]);
    let starts = [
        "a: missing. This system cannot start it: \"./Proj2: /lib/libc.so.6: version `GLIBC_2.38' not",
        "b: missing. This system cannot start it: \"dyld[71]: Library not loaded",
        "c: failed on seed 6399",
        "d: failed on seed 6399",
    ];
    assert_eq!(rows.len(), starts.len());
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_the_system_cannot_start_is_missing() {
    // The header's 19th byte names the processor, and 43 is SPARC.
    let mut foreign = fs::read("/bin/true").unwrap();
    foreign[18] = 43;
    let files: [(&str, &[u8], &str); 5] = [
        (
            "a",
            &foreign,
            "This system cannot start it: it is damaged, or was built for another processor.",
        ),
        ("b", b"#!/bin/sh\r\necho\r\n", "It cannot start, since its #! line ends in CRLF"),
        ("c", b"#!/usr/bin/env sh\r\n", "It cannot start, since its #! line ends in CRLF"),
        ("d", b"#!/nowhere\n", "This system cannot start it: the interpreter or loader"),
        ("e", b"#!/usr/bin/env nowhere\n", "This system cannot start it: \"/usr/bin/env: "),
    ];
    let class = Class::new("unstartable", &files.map(|(name, ..)| (name, "")));
    for (name, bytes, _) in files {
        // By another process, since a file that another thread's child still has open cannot be run.
        fs::write(class.0.join(name), bytes).unwrap();
        assert!(
            std::process::Command::new("cp")
                .arg(class.0.join(name))
                .arg(class.entry(name))
                .status()
                .unwrap()
                .success()
        );
    }
    let (status, rows) = class.grade(&[]);
    assert_eq!((status, rows.len()), (Some(1), 5));
    for (row, (name, _, cause)) in rows.iter().zip(files) {
        assert!(row.starts_with(&format!("{name}: missing. {cause}")), "{row}");
    }
}
