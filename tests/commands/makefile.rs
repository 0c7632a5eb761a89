//! The Makefile's checks must be able to fail.

use std::process::Command;

/// Whether a target succeeds, with this shell script in place of cargo.
fn succeeds(target: &str, cargo: &str) -> bool {
    let mut make = Command::new("make");
    make.args([target, &format!("CARGO=sh -c '{cargo}' cargo")]).env_remove("MAKEFLAGS");
    make.arg("CHANGELOG=tests/data/changelog.md").output().unwrap().status.success()
}

#[test]
fn fuzzing_fails_unless_targets_are_listed_and_each_passes() {
    assert!(succeeds("fuzz", "echo target"));
    assert!(!succeeds("fuzz", "true"));
    assert!(!succeeds("fuzz", "echo target; [ $$2 != list ]"));
    assert!(!succeeds("fuzz", "echo target; [ $$2 != run ]"));
}

#[test]
fn compat_fails_for_a_break_that_the_changelog_does_not_name_and_if_its_tool_does() {
    let reporting = |breaks: &[&str]| {
        let lines = breaks.iter().map(|item| format!("  {item}, previously in file /a/b.rs:1\\n"));
        let report = format!("Failed in:\\n{}", String::from_iter(lines));
        succeeds("compat", &format!("[ $$2 = --version ] || {{ printf \"{report}\"; exit 100; }}"))
    };
    assert!(succeeds("compat", "true"));
    assert!(reporting(&["List::fork", "List::index_of_mark"]));
    assert!(!reporting(&["List::fork", "List::index_of"]));
    assert!(!reporting(&["List::preface"]) && !reporting(&["List::older"]));
    assert!(!reporting(&["struct chunk_list::Around"]));
    assert!(!reporting(&[]));
}
