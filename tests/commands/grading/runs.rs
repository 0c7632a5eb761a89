//! What a run is given, and what is made of its streams and of how it ends.

use super::{Class, assert_each_fails};

#[test]
fn a_program_may_read_its_input_have_children_and_write_anything_on_stderr() {
    let logs = "echo comparing Ac with Ah >&2; cat; GAME & wait; echo Kd >&2";
    let floods = "[ $1$2 != 21 ] || yes SUMMARY: | head -c 30000000 >&2";
    let class = Class::new("right", &[("a", &format!("{logs}; {floods}"))]);
    assert_eq!(class.grade(&[]), (Some(0), vec!["a: passed".into()]));
}

#[test]
fn a_bad_ending_fails_whatever_was_printed_and_a_signal_is_told_from_an_exit_code() {
    let faults = [
        (
            "aborts",
            "GAME; kill -ABRT $$",
            "6399 at chunk size 52. It crashed, with the signal ABRT.",
        ),
        ("crashes", "GAME; kill -SEGV $$", "signal SEGV. The whole game's cards were right."),
        ("crashes at once", "kill -SEGV $$", "signal SEGV. There was no output."),
        ("ends its group", "GAME; kill 0", "It crashed, with the signal TERM."),
        ("exits with 124", "GAME; exit 124", "It ended with the exit code 124."),
        ("exits with 127", "GAME; exec /nowhere", "It ended with the exit code 127."),
        ("exits with 139", "GAME; exit 139", "It ended with the exit code 139."),
        (
            "refuses 2",
            "[ $1 != 2 ] && GAME",
            "seed 2 at chunk size 52. It ended with the exit code 1.",
        ),
    ];
    assert_each_fails("endings", &[], &faults);
}

#[test]
fn a_failure_quotes_what_may_explain_it() {
    let sanitizer = "echo 'SUMMARY: AddressSanitizer: heap-use-after-free list.h:7' >&2; \
                     yes 'Shadow bytes' | head -n 20000 >&2; exit 1";
    let faults = [
        ("on stderr", "GAME >&2", "no cards were found in its stdout. It is empty."),
        (
            "overflows",
            sanitizer,
            "Its stderr says \"SUMMARY: AddressSanitizer: heap-use-after-free list.h:7\".",
        ),
        (
            "refuses",
            "printf 'bad\\n\\033seed\\n' >&2; exit 2",
            "2. There was no output. Its stderr says \"bad \\u{1b}seed\".",
        ),
        (
            "says how",
            "echo 'Usage: Proj2 SEED'; exit 1",
            "Its stdout starts \"Usage: Proj2 SEED\".",
        ),
        ("talks", "seq 1 9999 >&2; kill -SEGV $$", "Its stderr says \"... 9940 9941 "),
    ];
    assert_each_fails("where", &[], &faults);
}

#[test]
fn the_class_has_its_phrases_in_every_game() {
    let class = Class::new("phrases", &[("a", "GAME | GERMAN")]);
    let graded =
        class.grade(&["--win", "gewonnen", "--loss", "verloren", "--count", "noch {} Karten"]);
    assert_eq!(graded, (Some(0), vec!["a: passed".into()]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_is_started_directly_with_no_signal_blocked_or_ignored() {
    let program = "exec grep -hE '^Sig(Blk|Ign)|-runner' /proc/self/status /proc/$PPID/comm";
    let class = Class::new("signals", &[("a", program), ("b", "GAME; exit 7")]);
    // Unlike a shell, `env` hands on an ignored `SIGCHLD`.
    let rows = class.grade_through(&["env", "--ignore-signal=CHLD,INT"]);
    // Signals 32 and 33 are the C library's own.
    assert!(
        rows.contains("SigBlk: 0000000000000000") && rows.contains("0000000 game-runner"),
        "{rows}"
    );
    assert!(rows.contains("It ended with the exit code 7."), "{rows}");
}

/// The file is gone before the grader starts its helper from it.
#[cfg(target_os = "linux")]
#[test]
fn the_graders_file_may_be_replaced_while_it_runs() {
    let class = Class::new("rebuilt", &[("a", "GAME")]);
    let replaced = "cp \"$0\" grader && exec 3< grader && rm grader && cp /bin/false grader && \
                    exec /proc/self/fd/3 \"$@\"";
    assert_eq!(class.grade_through(&["sh", "-c", replaced]), "a: passed\n");
}

#[test]
fn every_program_plays_the_same_77_games() {
    let log = "echo $1 $2 >> \"$ROOT/$(basename \"$0\")\"; GAME";
    let class = Class::new("deals", &[("a", log), ("b", log)]);
    assert_eq!(class.grade(&[]).0, Some(0));
    let [a, b] = ["a", "b"].map(|name| std::fs::read_to_string(class.0.join(name)).unwrap());
    let telling =
        [6399, 2, 4973, 343, 1].map(|seed| [52, 1, 2, 3, 10].map(|n| format!("{seed} {n}")));
    assert!(a == b && a.lines().take(25).eq(telling.as_flattened()));
    let seeds = a.lines().map(|line| line.split(' ').next());
    assert_eq!(
        (a.lines().count(), std::collections::HashSet::<_>::from_iter(seeds).len()),
        (77, 57)
    );
}
