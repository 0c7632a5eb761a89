//! A run stands alone, and leaves no process and no file.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use super::Class;
use crate::support::text;

/// Leaves a file that is hard to remove, and a child that ignores what signals it can.
const LITTER: &str = "mkdir locked; echo > locked/file; chmod 500 locked; echo > \"$TMPDIR/file\"; \
                      (trap '' HUP INT TERM; exec sleep 300) & echo $! >> \"$ROOT/pids\"";

/// A killed process takes a moment to go.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let mut waits = (0..600).take_while(|_| !holds()).inspect(|_| sleep(Duration::from_millis(50)));
    assert!(waits.nth(599).is_none(), "{what}");
}

pub fn pids(class: &Class) -> Vec<String> {
    let log = fs::read_to_string(class.0.join("pids")).unwrap_or_default();
    log.lines().map(String::from).collect()
}

/// The first letter of each one's state, if it is there.
pub fn states(pids: &[String]) -> String {
    assert!(!pids.is_empty(), "no process id was logged");
    // This process is listed too, so a `ps` that fails cannot pass for one that finds nothing.
    let own_id = std::process::id().to_string();
    let ids = format!("{own_id},{}", pids.join(","));
    let table =
        Command::new("ps").args(["-o", "pid=", "-o", "stat=", "-p", &ids]).output().unwrap();
    let mut is_listed = false;
    let mut states = String::new();
    for row in text(&table.stdout).lines() {
        let (id, state) = row.trim().split_once(' ').unwrap();
        if id == own_id {
            is_listed = true;
        } else {
            states += &state.trim()[..1];
        }
    }
    assert!(is_listed, "ps failed: {}", text(&table.stderr));
    states
}

/// One that has ended but has not been reaped does not count.
pub fn is_any_running(pids: &[String]) -> bool {
    states(pids).contains(|state| state != 'Z')
}

/// A terminal sends its signals to the whole foreground group.
pub fn signal(group: u32, name: &str) {
    let kill = format!("kill -s {name} -- -{group}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn no_child_and_no_file_outlives_its_run() {
    // Each run also sees that its directory is new, and that earlier children do not print into it.
    let litters = format!("[ -z \"$(ls -A)\" ] || exit 9; {LITTER}; (sleep 1; echo 2c 3c) & GAME");
    let hangs = format!("{LITTER}; sleep 300");
    let class = Class::new("litter", &[("a", &litters), ("b", "GAME"), ("c", &hangs)]);
    let (_, rows) = class.grade(&["--threads", "1", "--seconds", "2"]);
    assert_eq!(rows[..2], ["a: passed", "b: passed"]);
    // One for each game of `a`, and for the two chunk sizes at which `c` is tried.
    assert_eq!(pids(&class).len(), 79);
    eventually("a child is left", || !is_any_running(&pids(&class)));
}

#[test]
fn a_child_is_ended_before_the_students_later_runs() {
    let program = format!(
        "if [ $1 = 2 ]; then echo > \"$ROOT/later\"; sleep 300; elif [ $2 = 1 ]; then {LITTER}; fi; GAME"
    );
    let class = Class::new("early end", &[("a", &program)]);
    let mut grader = class.grader(&["--seconds", "100"]).spawn().unwrap();
    eventually("the later run did not start", || class.0.join("later").exists());
    assert_eq!(pids(&class).len(), 1);
    eventually("a child is left", || !is_any_running(&pids(&class)));
    grader.kill().unwrap();
    grader.wait().unwrap();
}

/// Leaves its group, and keeps the run's outputs open. It has no environment to be known by.
const ESCAPE: &str = "env -i setsid sh -c 'echo $$ >> \"$0/escaped\"; exec sleep 300' \"$ROOT\" & \
                      until [ -s \"$ROOT/escaped\" ]; do sleep 0.05; done; cat \"$ROOT/escaped\" >> \"$ROOT/pids\"";

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_its_group_neither_stalls_the_grader_nor_outlives_it() {
    let class = Class::new("escape", &[("a", &format!("[ $1$2 != 21 ] || {{ {ESCAPE}; }}; GAME"))]);
    assert_eq!((class.grade(&[]), pids(&class).len()), ((Some(0), vec!["a: passed".into()]), 1));
    assert!(!is_any_running(&pids(&class)));
}

/// A terminal sends Ctrl-C to the whole foreground group.
#[test]
fn nothing_is_left_after_ctrl_c_or_a_kill_even_of_a_stopped_grader() {
    let escape = if cfg!(target_os = "linux") { ESCAPE } else { LITTER };
    let hangs = format!("{LITTER}; {escape}; echo $$ >> \"$ROOT/pids\"; exec sleep 300");
    for names in [&["INT"][..], &["TERM"], &["KILL"], &["STOP", "KILL"]] {
        let class = Class::new(&names.concat(), &[("a", &hangs)]);
        let mut grader = class.grader(&[]).process_group(0).spawn().unwrap();
        eventually("the program did not start", || pids(&class).len() == 3);
        assert!(is_any_running(&pids(&class)) && class.has_files_left());
        for &name in names {
            signal(grader.id(), name);
            eventually("the game did not stop", || {
                name != "STOP" || states(&pids(&class)[2..]) == "T"
            });
        }
        grader.wait().unwrap();
        eventually("a process is left", || !is_any_running(&pids(&class)));
        eventually("a file is left", || !class.has_files_left());
    }
}
