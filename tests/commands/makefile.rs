//! The Makefile's checks must be able to fail.

use std::process::Command;

/// Whether `make fuzz` succeeds, with this shell script in place of cargo.
fn fuzzes_with(cargo: &str) -> bool {
    let mut make = Command::new("make");
    make.args(["fuzz", &format!("CARGO=sh -c '{cargo}' cargo")]).env_remove("MAKEFLAGS");
    make.output().unwrap().status.success()
}

#[test]
fn fuzzing_fails_unless_targets_are_listed_and_each_passes() {
    assert!(fuzzes_with("echo target"));
    assert!(!fuzzes_with("true"));
    assert!(!fuzzes_with("echo target; [ $$2 != list ]"));
    assert!(!fuzzes_with("echo target; [ $$2 != run ]"));
}
