//! `docs/examples/mark.sh`, on small stand-ins for students' programs.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::support::text;

const FOLDER: &str = "-class of '26";

/// A stand-in for the project's root, with `Proj2` and a folder of shell scripts.
fn root_with(test: &str, programs: &[(&str, &str)]) -> PathBuf {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("marking {test}"));
    _ = fs::remove_dir_all(&root);
    fs::create_dir_all(root.join(FOLDER)).unwrap();
    symlink(env!("CARGO_BIN_EXE_Proj2"), root.join("Proj2")).unwrap();
    for (name, code) in programs {
        // By a shell, since a file that another thread's child still has open cannot be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        let (path, code) = (root.join(FOLDER).join(name), code.replace("GAME", r#"./Proj2 "$@""#));
        assert!(
            Command::new("sh").args(["-c", write]).arg(path).arg(code).status().unwrap().success()
        );
    }
    root
}

fn mark(root: &Path, folders: &[&str], seconds: &str) -> Output {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/examples/mark.sh");
    let mut shell = Command::new("sh");
    shell.arg(script).args(folders).current_dir(root).env("MARK_SECONDS", seconds).output().unwrap()
}

#[test]
fn right_programs_pass_in_any_words() {
    let programs = [
        ("as ours", "GAME"),
        (
            "chinese",
            "GAME | sed 's/There are \\(.*\\) cards.*/还剩\\1张牌/; s/You win.*/你赢了/; s/Sorry.*are/你输了/'",
        ),
        ("count last", "GAME | sed '/^There/{h;d;}; /^The first/G'"),
        (
            "german",
            "GAME | sed 's/There are/Noch/; s/You win.*/Gewonnen!/; s/Sorry.*are/Verloren:/'",
        ),
        ("no last heading", "GAME | sed '/are 14 cards/d; /^The first.*Kd$/d'"),
        ("on stderr", "GAME >&2"),
        ("reads its input", "cat; GAME"),
        ("rules first", "echo 'You win if no card is left, or else you lose.'; GAME"),
        ("shouts", "GAME | tr a-z A-Z"),
    ];
    let output = mark(&root_with("right", &programs), &[FOLDER], "");
    let expected = String::from_iter(programs.map(|(name, _)| format!("{name}: passed\n")));
    assert_eq!((text(&output.stdout), text(&output.stderr)), (&*expected, ""));
    assert_eq!(output.status.code(), Some(0));
}

#[test]
fn each_kind_of_fault_fails_and_is_named() {
    let faults = [
        (
            "aborts",
            "GAME; kill -ABRT $$",
            "6399 at chunk size 1. It crashed, with the signal ABRT.",
        ),
        (
            "always 52",
            "GAME | sed 's/are [0-9]* cards r/are 52 cards r/'",
            "turn 2: the cards agree, but the number",
        ),
        ("crashes", "GAME; kill -SEGV $$", "It crashed, with the signal SEGV."),
        ("crashes at 2", "GAME; [ $2 != 2 ] || kill -SEGV $$", "6399 at chunk size 2. It crashed"),
        (
            "crashes at 52",
            "GAME; [ $2 != 52 ] || kill -SEGV $$",
            "6399 at chunk size 52. It crashed",
        ),
        (
            "crashes when emptied",
            "GAME | grep -v 'You win' ; [ $1 = 2 ] || kill -SEGV $$",
            "It crashed",
        ),
        ("exits with 3", "GAME; exit 3", "It ended with the exit code 3."),
        (
            "loses a win",
            "GAME | sed 's/You win.*/You lose/'",
            "is won and the text after this says \"you lose\"",
        ),
        ("never stops", "while :; do GAME; yes; done", "It printed over 1 MiB"),
        ("no count", "GAME | grep -v '^There'", "the number of cards left, 52, is not with"),
        (
            "no final list",
            "GAME | sed 's/^Sorry.*/You lose/'",
            "seed 2 at chunk size 1. Line 37, turn 8",
        ),
        ("no message", "GAME | grep -v 'You win'", "no message follows its last card"),
        ("other deal", "./Proj2 7 $2", "of the heading, found 4d. Likely a different deal"),
        ("says nothing", "true", "no cards were found in the input. It is empty"),
        ("wins a loss", "GAME | sed 's/Sorry, you lose/YOU WON/'", "seed 2 at chunk size 1. Line"),
    ];
    let programs =
        [&faults.map(|(name, code, _)| (name, code))[..], &[("zz\x1b[2J", "GAME")]].concat();
    let output = mark(&root_with("faulty", &programs), &[FOLDER], "");
    let lines = Vec::from_iter(text(&output.stdout).lines());
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(1), ""));
    assert_eq!((lines.len(), lines[faults.len()]), (programs.len(), "zz [2J: passed"));
    for (name, _, cause) in faults {
        let line = lines.iter().find(|line| line.starts_with(&format!("{name}: FAILED on seed ")));
        assert!(line.is_some_and(|line| line.contains(cause)), "{name}: {line:?}");
    }
}

#[test]
fn a_program_that_hangs_fails_even_if_it_ignores_the_first_signal() {
    let programs = [("deaf", "trap '' TERM; GAME; sleep 60"), ("hangs", "GAME; sleep 60")];
    let output = mark(&root_with("hanging", &programs), &[FOLDER], "1");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(text(&output.stdout).matches("It did not end within 1 s").count(), 2);
}

#[test]
fn what_stands_in_the_way_of_marking_is_named() {
    let root = root_with("refused", &[]);
    let assert_refused = |folders: &[&str], seconds, cause: &str| {
        let output = mark(&root, folders, seconds);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    };
    assert_refused(&[], "", "give one folder");
    assert_refused(&["nowhere"], "", "\"nowhere\" is not a folder");
    assert_refused(&[FOLDER], "soon", "MARK_SECONDS must be");
    assert_refused(&[FOLDER], "", "has no program");
    fs::write(root.join(FOLDER).join("main.cpp"), "").unwrap();
    assert_refused(&[FOLDER], "", "skipped \"main.cpp\", which is not an executable file");
    fs::remove_file(root.join("Proj2")).unwrap();
    assert_refused(&[FOLDER], "", "./Proj2 is not built");
}
