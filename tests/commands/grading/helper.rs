//! The helper process, which plays the games.

use std::fs;
use std::os::unix::process::CommandExt;

use super::Class;
use super::leaks::{eventually, is_any_running, pids, signal, states};
use crate::support::text;

/// The new entries come before the last student, as `grades.csv` may when `tee` makes it.
#[test]
fn files_that_appear_in_the_folder_cost_no_student_a_row() {
    let class = Class::new("new files", &[("a", "exit 1"), ("z", "exit 1")]);
    for round in 0..10 {
        let mut grader = class
            .grader(&[])
            .stdout(fs::File::create(class.0.join("rows")).unwrap())
            .spawn()
            .unwrap();
        let mut made = Vec::new();
        while grader.try_wait().unwrap().is_none() && made.len() < 500 {
            let path = class.entry(&format!("grades {}.csv", made.len()));
            fs::write(&path, "").unwrap();
            made.push(path);
        }
        grader.wait().unwrap();
        let rows = fs::read_to_string(class.0.join("rows")).unwrap();
        assert!(rows.lines().last().unwrap().starts_with("z: failed"), "round {round}: {rows}");
        for path in made {
            fs::remove_file(path).unwrap();
        }
    }
}

/// Linux gives the path of a deleted program as "NAME (deleted)". A script of that name therefore
/// comes between the grader and its helper, and changes `argv[0]` as an emulator does. It also caps
/// the processes, by refusing a fourth start.
#[cfg(target_os = "linux")]
#[test]
fn under_an_emulator_the_helper_starts_no_other() {
    let emulator = "echo >> \"$ROOT/starts\"; [ $(wc -l < \"$ROOT/starts\") -lt 4 ] && \
                    exec /proc/self/fd/3 \"$@\"";
    let class = Class::new("emulator", &[("a", "GAME"), ("../grader (deleted)", emulator)]);
    let deleted = "cp \"$0\" grader && exec 3< grader && rm grader && exec /proc/self/fd/3 \"$@\"";
    assert_eq!(class.grade_through(&["sh", "-c", deleted]), "a: passed\n");
    assert_eq!(fs::read_to_string(class.0.join("starts")).unwrap(), "\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_pkill_of_the_grader_or_of_the_programs_does_not_match_it() {
    let program = "cat /proc/$PPID/comm > \"$ROOT/names\"; \
                   tr '\\0' '\\n' < /proc/$PPID/cmdline | head -n 1 >> \"$ROOT/names\"; exit 1";
    let class = Class::new("name", &[("a", program)]);
    class.grade(&[]);
    assert_eq!(fs::read_to_string(class.0.join("names")).unwrap(), "game-runner\ngame-runner\n");
}

/// The game's child shows what happens to its group, which must not wait for the pause to end.
#[test]
fn a_game_that_ends_during_a_pause_is_done_with_at_once() {
    let program = "[ $2 = 52 ] || exit 1; sleep 300 & printf '%s\\n' $$ $! > \"$ROOT/pids\"; wait";
    let class = Class::new("ends in a pause", &[("a", program)]);
    let grader = class.grader(&["--seconds", "100"]).process_group(0).spawn().unwrap();
    eventually("the program did not start", || pids(&class).len() == 2);
    signal(grader.id(), "STOP");
    eventually("the game did not stop", || states(&pids(&class)) == "TT");

    let mut kill = std::process::Command::new("sh");
    assert!(kill.args(["-c", "kill -s KILL $0", &pids(&class)[0]]).status().unwrap().success());
    eventually("the group is kept for the pause's end", || !is_any_running(&pids(&class)));
    signal(grader.id(), "CONT");
    let rows = grader.wait_with_output().unwrap().stdout;
    assert!(text(&rows).contains("It crashed, with the signal KILL."), "{}", text(&rows));
}

/// No thread can have a stack of this size.
#[cfg(target_pointer_width = "64")]
#[test]
fn a_thread_that_cannot_start_is_named() {
    let class = Class::new("no thread", &[("a", "GAME")]);
    let output =
        class.grader(&[]).env("RUST_MIN_STACK", (1_u64 << 60).to_string()).output().unwrap();
    let message = text(&output.stderr);
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.starts_with("Proj2-grade: cannot start a thread: "), "{message}");
}
