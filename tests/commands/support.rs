//! Running a command line, such as `"Proj2 2 10"`, whose arguments hold no spaces.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

pub const CHUNK_SIZES: [usize; 6] = [1, 2, 3, 10, 52, usize::MAX];
pub const PROMPT: &str = "How many cards does each player get (1 to 100000)? \n";

/// The command with no input, and with both outputs captured.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(match words.next() {
        Some("Proj2") => env!("CARGO_BIN_EXE_Proj2"),
        #[cfg(feature = "grade")]
        Some("Proj2-grade") => env!("CARGO_BIN_EXE_Proj2-grade"),
        Some("deckwars") => env!("CARGO_BIN_EXE_deckwars"),
        Some("chunk-list") => env!("CARGO_BIN_EXE_chunk-list"),
        other => panic!("no such command: {other:?}"),
    });
    command.args(words).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The output of a run that must succeed and leave stderr empty.
#[track_caller]
pub fn stdout(line: &str) -> String {
    let output = command(line).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{line}");
    text(&output.stdout).into()
}

pub fn with_input(line: &str, input: &[u8]) -> Output {
    let mut child = command(line).stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The command may write much before it has read all, or stop reading at a limit.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// Bad input gets one line that names the cause, exit code 2, and nothing on stdout.
#[track_caller]
pub fn assert_refused(output: &Output, cause: &str) {
    let message = text(&output.stderr).trim_start_matches(PROMPT);
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{message}");
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
    assert_eq!(message.matches(char::is_control).collect::<String>(), "\n", "{message:?}");
    assert!(message.len() < 200, "{message}");
}

/// The text as Notepad saves it when told "Unicode".
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// The fields of each row after the header.
pub fn rows(table: &str, separator: char) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|row| row.split(separator).collect()).collect()
}

/// The whole numbers in a line of prose.
pub fn numbers(line: &str) -> Vec<u64> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Plays on two plain lists the Deckwars round that `line` reports, and returns the two cards.
pub fn replay_round(bags: &mut [Vec<u64>; 2], line: &str) -> [u64; 2] {
    let [_, left, right, ..] = numbers(line)[..] else { panic!("{line}") };
    for (bag, card) in bags.iter_mut().zip([left, right]) {
        bag.remove(bag.iter().position(|&held| held == card).expect(line));
    }
    if left != right {
        bags[usize::from(right > left)].extend([left, right]);
    }
    [left, right]
}
