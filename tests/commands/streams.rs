//! Output is streamed, and a reader that goes away is no error.

use std::io::{BufRead, BufReader};

use crate::support::{command, text};

/// None of these would end for many minutes if it held its output back or ignored the pipe.
#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in [
        "deckwars 100000 --seed 1",
        "deckwars 3 --seed 1 --games 18446744073709551615 --csv",
        "deckwars 1 --games 18446744073709551615 --csv --threads 1024",
        "Proj2 1 10 --games 4294967296 --csv",
        "Proj2 1 10 --games 4294967296 --csv --threads 1",
    ] {
        let mut child = command(line).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_exits_with_1() {
    for line in [
        "Proj2 1 10",
        "Proj2 1 10 --csv",
        "Proj2 --help",
        "Proj2 1 10 --check tests/data/solitaire/2.txt",
        "deckwars 3",
        "deckwars 3 --games 2",
        "chunk-list docs/examples/rule-1-insert.txt",
    ] {
        let full_disk = std::fs::File::create("/dev/full").unwrap();
        let output = command(line).stdout(full_disk).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(text(&output.stderr).contains("cannot write the output: No space left"), "{line}");
    }
}
