//! Bad arguments and bad answers.

use std::io::Write;
use std::process::Stdio;

use crate::support::{assert_refused, command, with_input};

#[test]
fn bad_arguments() {
    let seed = "SEED must be a whole number from -2147483648 to 4294967295, not ";
    let size = "CHUNK_SIZE must be a whole number from 1 to ";
    let cards = "N must be a whole number from 1 to 100000, not ";
    for (line, cause) in [
        ("Proj2", "missing SEED"),
        ("Proj2", "See --help"),
        ("Proj2 1", "missing CHUNK_SIZE"),
        ("Proj2 1 2 3", "unexpected argument \"3\""),
        ("Proj2 abc 10", seed),
        ("Proj2 help 10", seed),
        ("Proj2 1.5 10", seed),
        ("Proj2  10", seed),
        ("Proj2 4294967296 10", seed),
        ("Proj2 -2147483649 10", seed),
        ("Proj2 1 0", size),
        ("Proj2 1 -1", size),
        ("Proj2 1 18446744073709551616", size),
        ("Proj2 1 10 --rng mt", "--rng must be glibc or xoshiro, not \"mt\""),
        ("Proj2 1 10 --rng", "--rng needs a value"),
        ("Proj2 1 10 --games --csv", "--games needs a value"),
        ("Proj2 1 10 --csv=yes", "--csv takes no value"),
        ("Proj2 1 10 --seed 1", "unknown option \"--seed\"; the options are "),
        ("deckwars 0", cards),
        ("deckwars -3", cards),
        ("deckwars 100001", cards),
        ("deckwars 1.5", cards),
        ("deckwars 3 4", "unexpected argument \"4\""),
        ("deckwars 3 --seed -1", "--seed must be a whole number from 0 to 18446744073709551615"),
        ("deckwars 3 --seed 18446744073709551616", "--seed must be"),
        ("deckwars 3 --seed 1 --seed=2", "--seed may be given only once"),
        ("deckwars --chunk-size 0", "--chunk-size must be"),
        ("deckwars 3 --quiet --show-chunks", "--quiet leaves out"),
        ("Proj2 1 10 --check - --games 2", "--check cannot go with"),
        ("Proj2 1 10 --check no-such-file", "cannot read \"no-such-file\""),
        ("Proj2 1 10 --check tests", "cannot read \"tests\""),
        ("chunk-list --chunk-size 0", "--chunk-size must be"),
        ("chunk-list no-such-file", "cannot read \"no-such-file\""),
        ("chunk-list tests", "cannot read"),
        ("chunk-list a b", "unexpected argument \"b\""),
    ] {
        assert_refused(&command(line).output().unwrap(), cause);
    }
}

#[test]
fn bad_batches() {
    for (line, cause) in [
        ("Proj2 1 10 --games 0", "--games must be a whole number from 1 to 4294967296"),
        ("Proj2 1 10 --games 4294967297", "--games must be"),
        ("Proj2 1 10 --games 5 --threads 0", "--threads must be a whole number from 1 to 1024"),
        ("Proj2 1 10 --games 5 --threads 1025", "--threads must be"),
        ("Proj2 1 10 --threads 2", "--threads needs --games or --csv"),
        ("Proj2 1 10 --games 5 --show-chunks", "cannot go with --games or --csv"),
        ("Proj2 1 10 --csv --show-chunks", "cannot go with --games or --csv"),
        ("deckwars 3 --games 2 --show-chunks", "cannot go with --games or --csv"),
        ("deckwars 3 --games 0", "--games must be"),
        ("deckwars 3 --games 1,5", "--games must be"),
        ("deckwars 3 --games 1,,000", "--games must be"),
        ("deckwars 3 --games 1.25e1", "--games must be"),
        ("deckwars 3 --games 1e4000000000", "--games must be"),
        ("deckwars 3 --games 18446744073709551617", "--games must be"),
    ] {
        assert_refused(&command(line).output().unwrap(), cause);
    }
}

#[test]
fn the_users_text_is_escaped_and_cut_short() {
    let refusal = |arg: &str| command("deckwars").arg(arg).output().unwrap();
    assert_refused(&refusal("a\n\x1b[2J"), r#"not "a\n\u{1b}[2J""#);
    assert_refused(&refusal("--\x1b[2J"), r#"unknown option "--\u{1b}[2J""#);
    assert_refused(&refusal(&"é".repeat(5000)), "é\"...");
}

#[cfg(unix)]
#[test]
fn arguments_that_are_not_utf8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    for line in ["Proj2 1", "deckwars"] {
        let output = command(line).arg(OsStr::from_bytes(b"1\xff")).output().unwrap();
        assert_refused(&output, "is not valid UTF-8");
    }
}

#[test]
fn bad_answers_at_the_prompt() {
    assert_refused(&with_input("deckwars", b""), "the input ended");
    for answer in [&b"\n"[..], b"0\n", b"abc\n5\n", b"100001\n", b"5 5\n", b"\xff\n"] {
        assert_refused(
            &with_input("deckwars", answer),
            "N must be a whole number from 1 to 100000",
        );
    }
}

#[test]
fn an_endless_line_at_the_prompt() {
    let mut child = command("deckwars").stdin(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'0'; 1024]).is_ok() {}
    assert_refused(&child.wait_with_output().unwrap(), "longer than 4096 bytes");
}
