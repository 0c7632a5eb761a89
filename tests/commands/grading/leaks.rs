//! A run stands alone, and leaves no process and no file.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use super::Class;

/// Leaves a file that is hard to remove, and a child that ignores what signals it can.
const LITTER: &str = "mkdir locked; echo > locked/file; chmod 500 locked; echo > \"$TMPDIR/file\"; \
                      (trap '' HUP INT TERM; exec sleep 300) & echo $! >> \"$ROOT/pids\"";

/// A killed process takes a moment to go.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let mut waits = (0..600).take_while(|_| !holds()).inspect(|_| sleep(Duration::from_millis(50)));
    assert!(waits.nth(599).is_none(), "{what}");
}

fn pids(class: &Class) -> Vec<String> {
    let log = fs::read_to_string(class.0.join("pids")).unwrap_or_default();
    log.lines().map(String::from).collect()
}

/// One that has ended but has not been reaped does not count.
fn is_any_running(pids: &[String]) -> bool {
    let states = Command::new("ps").args(["-o", "stat=", "-p", &pids.join(",")]).output().unwrap();
    String::from_utf8(states.stdout)
        .unwrap()
        .split_whitespace()
        .any(|state| !state.starts_with('Z'))
}

#[test]
fn no_child_and_no_file_outlives_its_run() {
    // Each run also sees that its directory is new, and that earlier children do not print into it.
    let litters = format!("[ -z \"$(ls -A)\" ] || exit 9; {LITTER}; (sleep 1; echo 2c 3c) & GAME");
    let hangs = format!("{LITTER}; sleep 300");
    let class = Class::new("litter", &[("a", &litters), ("b", "GAME"), ("c", &hangs)]);
    let (_, rows) = class.grade(&["--threads", "1", "--seconds", "2"]);
    assert_eq!(rows[..2], ["a: passed", "b: passed"]);
    assert_eq!(pids(&class).len(), 78);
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
    eventually("a child is left", || !is_any_running(&pids(&class)));
    grader.kill().unwrap();
    grader.wait().unwrap();
}

/// `prepare` may put other tools in the class's `bin`, which comes first on the path.
#[cfg(target_os = "linux")]
fn assert_an_escaped_child_ends(test: &str, prepare: &str) {
    let escape = "setsid sh -c 'echo $$ >> \"$ROOT/pids\"; exec sleep 300' & \
                  until [ -s \"$ROOT/pids\" ]; do sleep 0.1; done";
    let class = Class::new(test, &[("a", &format!("[ $1$2 != 21 ] || {{ {escape}; }}; GAME"))]);
    assert!(
        Command::new("sh").args(["-ec", prepare]).current_dir(&class.0).status().unwrap().success()
    );
    let path = format!("{}:{}", class.0.join("bin").display(), std::env::var("PATH").unwrap());
    let output = class.grader(&[]).env("PATH", path).output().unwrap();
    assert_eq!((&*output.stdout, pids(&class).len()), (&b"a: passed\n"[..], 1));
    eventually("a child is left", || !is_any_running(&pids(&class)));
    assert!(output.status.success() && output.stderr.is_empty() && !class.has_files_left());
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_its_group_neither_stalls_the_grader_nor_outlives_it() {
    assert_an_escaped_child_ends("escape", "true");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs busybox"]
fn such_a_child_is_also_found_with_the_tools_of_busybox() {
    let link = "busybox=$(command -v busybox); mkdir bin; for tool in grep head tr rm; do ln -s $busybox bin/$tool; done";
    assert_an_escaped_child_ends("busybox", link);
}

/// A terminal sends Ctrl-C to the whole foreground group.
#[test]
fn nothing_is_left_after_ctrl_c_or_a_kill() {
    let hangs = format!("{LITTER}; echo $$ >> \"$ROOT/pids\"; exec sleep 300");
    for signal in ["INT", "KILL"] {
        let class = Class::new(signal, &[("a", &hangs)]);
        let mut grader = class.grader(&[]).process_group(0).spawn().unwrap();
        eventually("the program did not start", || pids(&class).len() == 2);
        assert!(is_any_running(&pids(&class)) && class.has_files_left());
        let kill = format!("kill -s {signal} -- -{}", grader.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        grader.wait().unwrap();
        eventually("a process is left", || !is_any_running(&pids(&class)));
        eventually("a file is left", || !class.has_files_left());
    }
}
