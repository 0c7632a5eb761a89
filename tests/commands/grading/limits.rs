//! The limits on a run's time, output and memory.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use super::leaks::{eventually, pids, signal, states};
use super::{Class, assert_each_fails};
use crate::support::text;

#[test]
fn a_run_past_its_time_or_its_output_is_ended() {
    let faults = [
        ("closes its output", "GAME; exec >&-; sleep 60", "It did not end within 1 s."),
        ("deaf", "trap '' TERM; GAME; sleep 60", "It did not end within 1 s."),
        ("never stops", "GAME; exec yes", "It printed over 1 MiB"),
        ("never stops, nor minds", "trap '' PIPE; yes; sleep 60", "It printed over 1 MiB"),
    ];
    assert_each_fails("limits", &["--seconds", "1"], &faults);
}

/// `tail` keeps all of a line. Neither child is over the limit alone.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "it takes much memory"]
fn a_run_whose_group_holds_too_much_memory_is_ended() {
    let hog = "{ head -c 600000000 /dev/zero; sleep 60; } | tail -n 1";
    let faults = [("hog", &*format!("{hog} & {hog}"), "It held over 1 GiB of memory.")];
    assert_each_fails("memory", &["--seconds", "50"], &faults);
}

/// A limit would fail a program built with `-fsanitize=address`, which reserves terabytes.
#[test]
fn the_address_space_is_not_limited() {
    let class = Class::new("address space", &[("a", "ulimit -v > \"$ROOT/limit\"; exit 1")]);
    class.grade(&[]);
    let ours = Command::new("sh").args(["-c", "ulimit -v"]).output().unwrap();
    assert_eq!(fs::read(class.0.join("limit")).unwrap(), ours.stdout);
}

/// A subshell is a fork, and shares the 200 MB in its parent's variable.
#[test]
#[ignore = "it takes much memory"]
fn memory_that_children_share_is_counted_once() {
    let forks = "big=$(head -c 200000000 /dev/zero | tr '\\0' x); \
                 for child in 1 2 3 4 5 6; do (sleep 1; :) & done; wait; exit 7";
    assert_each_fails("shared", &["--seconds", "50"], &[("forks", forks, "the exit code 7.")]);
}

#[test]
fn a_lower_limit_on_files_is_kept_and_not_misquoted() {
    let class = Class::new("file size", &[("a", "GAME; exec head -c 2000000 /dev/zero > big")]);
    let rows = class.grade_through(&["sh", "-c", "ulimit -f 1000; exec \"$0\" \"$@\""]);
    assert!(rows.contains("It wrote a file that is over the size limit."), "{rows}");
    let class = Class::new("own file size", &[("a", "ulimit -c; ulimit -f; exit 1")]);
    // The shell counts in blocks of 512 or 1,024 bytes.
    let row = &class.grade(&[]).1[0];
    assert!(row.contains("\"0 2097152\"") || row.contains("\"0 1048576\""), "{row}");
}

fn assert_prints(mut grader: Child, rows: &str) {
    let mut waits = (0..600).inspect(|_| sleep(Duration::from_millis(50)));
    if !waits.any(|_| grader.try_wait().unwrap().is_some()) {
        grader.kill().unwrap();
        panic!("the grader hangs");
    }
    assert_eq!(text(&grader.wait_with_output().unwrap().stdout), rows);
}

/// The program ends only after the grader has been stopped for longer than the limit.
#[test]
fn a_game_stops_with_the_grader_and_its_time_does_not_count() {
    let waits = "echo $$ > \"$ROOT/pids\"; until [ -e \"$ROOT/resumed\" ]; do :; done; GAME";
    let class = Class::new("pause", &[("a", waits)]);
    let grader = class.grader(&["--seconds", "2"]).process_group(0).spawn().unwrap();
    eventually("the program did not start", || pids(&class).len() == 1);
    // Unlike Ctrl-Z's signal, this one cannot have been turned off by whatever runs the tests.
    signal(grader.id(), "STOP");
    sleep(Duration::from_millis(2100));
    assert_eq!(states(&pids(&class)), "T");
    signal(grader.id(), "CONT");
    sleep(Duration::from_millis(200));
    fs::write(class.0.join("resumed"), "").unwrap();
    assert_prints(grader, "a: passed\n");
}

/// So many stops come at every stage of the work, as when the helper is starting. A shell gives its
/// prompt back only once the whole grader has stopped.
#[cfg(target_os = "linux")]
#[test]
fn the_grader_stops_and_goes_on_wherever_it_is() {
    let class = Class::new("pauses", &[("a", "GAME"), ("b", "GAME")]);
    let mut grader = class.grader(&[]).process_group(0).spawn().unwrap();
    let (group, threads) = (grader.id(), format!("/proc/{}/task", grader.id()));
    let has_stopped = || {
        let stat = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("stat")).ok();
        let mut states = fs::read_dir(&threads).unwrap().flatten().filter_map(stat);
        states.all(|stat| stat.contains(") T ") || stat.contains(") Z "))
    };
    for _ in (0..400).take_while(|_| grader.try_wait().unwrap().is_none()) {
        signal(group, "TSTP");
        let mut waits = (0..10_000).inspect(|_| sleep(Duration::from_millis(1)));
        let stopped = waits.any(|_| has_stopped());
        signal(group, "CONT");
        assert!(stopped, "a thread did not stop");
    }
    assert_prints(grader, "a: passed\nb: passed\n");
}
