//! How much a further element type adds to a program: the growth of `element_types.rs`, stripped,
//! from one type to nine.

#[path = "../common/page.rs"]
mod page;

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

const FURTHER_TYPES: f64 = 8.0;

/// The size of a release build with these variables set.
fn bytes_with(variables: &[&str]) -> u64 {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--quiet", "--locked", "--release", "--example", "element_types"]);
    cargo.args(["--message-format", "json", "--", "-C", "strip=symbols"]);
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit());
    for variable in variables {
        cargo.env(variable, "yes");
    }
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "the program does not build");
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let message: Value = serde_json::from_str(line).unwrap();
        if let Some(path) = message["executable"].as_str() {
            return fs::metadata(path).unwrap().len();
        }
    }
    panic!("cargo named no program");
}

fn kilobytes_a_type(variables: &[&str]) -> f64 {
    let with_one = bytes_with(variables);
    let with_many = bytes_with(&[variables, &["MANY_TYPES"]].concat());
    (with_many - with_one) as f64 / FURTHER_TYPES / 1000.0
}

fn main() {
    let filters = page::filters();
    if !filters.is_empty() && !filters.iter().any(|word| "Code size".contains(word.as_str())) {
        return;
    }
    let ours = kilobytes_a_type(&[]);
    let deque = kilobytes_a_type(&["DEQUE"]);
    let header = "| Code size | `ChunkList` | `VecDeque` |\n| --- | --: | --: |\n";
    let row = format!("| A further element type, kB | {ours:.1} | {deque:.1} |\n");
    page::show("code-size", &format!("{header}{row}"));
}
