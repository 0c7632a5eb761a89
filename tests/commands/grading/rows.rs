//! Who gets a row, how it reads, and what stands in the way of grading.

use std::fs;
use std::os::unix::fs::symlink;

use super::Class;
use crate::support::{assert_refused, command, text};

fn mixed_class(test: &str) -> Class {
    let programs = [
        (".hidden", "exit 1"),
        (
            "=1+1",
            "GAME | sed 's/You win.*/-- \"Won\", \x07well done/; s/Sorry.*are/@lost/' | awk '/^There|^The first/ { held = held $0 RS; next } /^@/ { held = \"\" } { print held $0; held = \"\" }'; echo bye",
        ),
        ("ada/Proj2", "GAME | tr a-z A-Z"),
        ("bo/a.out", "GAME"),
        ("cy, \"the\nbold\"\x1b[2J", "GAME; [ $1 != 2 ]"),
        ("甲\u{3000}乙\u{200d}\\\u{202e}", "GAME"),
    ];
    let class = Class::new(test, &programs);
    fs::write(class.entry("ed.cpp"), "").unwrap();
    symlink("nowhere", class.entry("flo")).unwrap();
    class
}

#[test]
fn every_student_gets_one_row_in_order_of_name() {
    let expected = [
        "=1+1: review. On seed 6399 at chunk size 52: After a win: \"-- \"Won\", \\u{7}well done bye\". \
         A win should end with \"you win\", and without \"you lose\". On seed 2 at chunk size 52: After a \
         loss: \"@lost [cards] bye\". A loss should end with \"you lose\", and without \"you win\".",
        "ada: passed (It writes AC for Ac.)",
        "bo: missing. The folder has no program named Proj2. It holds a.out.",
        r#"cy, "the\nbold"\u{1b}[2J: failed on seed 2 at chunk size 52. It ended with the exit code 1. The whole game's cards were right."#,
        "ed.cpp: missing. It is not an executable file for this system.",
        "flo: missing. It cannot be read: No such file or directory (os error 2).",
        "甲\u{3000}乙\u{200d}\\\\u{202e}: passed",
    ];
    let class = mixed_class("plain");
    for threads in crate::sampling::sample(2, ["3", "1"]) {
        assert_eq!(
            class.grade(&["--threads", threads]),
            (Some(1), expected.map(String::from).into())
        );
    }
}

#[test]
fn a_tally_follows_the_rows() {
    let programs = [
        ("a", "GAME | GERMAN"),
        ("b", "exit 1"),
        ("c", "exit 1"),
        ("d/1", ""),
        ("e/1", ""),
        ("f/1", ""),
    ];
    let output = Class::new("tally", &programs).grader(&["--csv"]).output().unwrap();
    assert_eq!(text(&output.stderr), "0 passed, 1 for review, 2 failed, 3 missing\n");
}

#[test]
fn the_csv_quotes_closing_words_and_holds_no_formula() {
    let expected = [
        "student,verdict,seed,chunk_size,cause,remark,after_a_win,after_a_loss",
        r#"'=1+1,review,6399,52,"On seed 6399 at chunk size 52: After a win: ""-- ""Won"", \u{7}well done bye"". A win should end with ""you win"", and without ""you lose"". On seed 2 at chunk size 52: After a loss: ""@lost [cards] bye"". A loss should end with ""you lose"", and without ""you win"".",,"'-- ""Won"", \u{7}well done bye",'@lost [cards] bye"#,
        "ada,passed,,,,It writes AC for Ac.,YOU WIN! ALL CARDS HAVE BEEN REMOVED.,\
         \"THERE ARE 14 CARDS REMAINING. THE FIRST 10 CARDS ARE [cards] SORRY, YOU LOSE. THE REMAINING CARDS ARE [cards]\"",
        "bo,missing,,,The folder has no program named Proj2. It holds a.out.,,,",
        r#""cy, ""the\nbold""\u{1b}[2J",failed,2,52,It ended with the exit code 1. The whole game's cards were right.,,You win! All cards have been removed.,"#,
    ];
    let (status, rows) = mixed_class("csv").grade(&["--csv"]);
    assert_eq!((status, rows.len(), &rows[..5]), (Some(1), 8, &expected.map(String::from)[..]));
    assert!(rows[7].starts_with("甲\u{3000}乙\u{200d}"), "{}", rows[7]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_only_in_latin_1_letters_stay_different() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let class = Class::new("latin 1", &[("a", "exit 1")]);
    for name in [b"Ren\xe9", b"Ren\xe8"] {
        fs::create_dir(class.entry("").join(OsStr::from_bytes(name))).unwrap();
    }
    let (_, rows) = class.grade(&["--csv"]);
    assert!(
        rows[1].starts_with(r"Ren\xe8,missing") && rows[2].starts_with(r"Ren\xe9,missing"),
        "{rows:?}"
    );
}

#[test]
fn the_exit_code_is_the_verdict_even_if_the_reader_has_closed_the_pipe() {
    for (last, status) in
        crate::sampling::sample(2, [("GAME", 0), ("GAME | GERMAN", 3), ("exit 1", 1)])
    {
        let class = Class::new("closed pipe", &[("a", "GAME"), ("b", last)]);
        let mut grader = class.grader(&["--csv"]).spawn().unwrap();
        drop(grader.stdout.take());
        let output = grader.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(status), ""));
    }
}

#[test]
fn what_stands_in_the_way_of_grading_is_named() {
    for (line, cause) in [
        ("Proj2-grade", "missing FOLDER"),
        ("Proj2-grade nowhere", "cannot read \"nowhere\": No such file"),
        ("Proj2-grade Cargo.toml", "\"Cargo.toml\" has no program"),
        ("Proj2-grade . --win Gewonnen", "--win and --loss come together"),
        ("Proj2-grade . --loss Verloren", "--win and --loss come together"),
        ("Proj2-grade . --win Ende --loss ENDE", "--win and --loss must be two different phrases"),
        ("Proj2-grade . --win= --loss Ende", "--win and --loss must be two different phrases"),
        ("Proj2-grade . --count Karten", "--count needs one {} for the number"),
        ("Proj2-grade . --seconds 0", "--seconds must be a whole number from 1 to 3600"),
        ("Proj2-grade . --threads 0", "--threads must be a whole number from 1 to 1024"),
    ] {
        assert_refused(&command(line).output().unwrap(), cause);
    }
    let class = Class::new("refused", &[(".hidden", "GAME"), ("bo/a.out", "GAME")]);
    assert_refused(&class.grader(&["--csv"]).output().unwrap(), "has no program");

    // The grader's own trouble is not put down to a student.
    let class = Class::new("no room", &[("a", "GAME")]);
    let output = class.grader(&[]).env("TMPDIR", "nowhere").output().unwrap();
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
    assert!(text(&output.stderr).contains("in \"nowhere\": No such file"));
}
