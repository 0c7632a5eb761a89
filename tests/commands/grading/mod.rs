//! `Proj2-grade`, on small stand-ins for students' programs. The verdicts' wording is tested
//! beside the grader's source.

mod finding;
mod helper;
mod leaks;
mod limits;
mod rows;
mod runs;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::support::{command, text};

const FOLDER: &str = "-class of '26";

/// Turns our transcript into that of a right program in German.
const GERMAN: &str = "sed 's/There are \\(.*\\) cards.*/Noch \\1 Karten./; s/The first.*are/Oben:/; \
                      s/Removing/Entferne/; s/You win.*/Gewonnen!/; s/Sorry.*are/Verloren. Übrig:/'";

/// A directory that holds the class's folder, and `tmp` for the grader's temporary files.
struct Class(PathBuf);

impl Class {
    /// Each program is a shell script, in which `GAME` prints our transcript, `GERMAN` translates
    /// it, and `$ROOT` is the class's directory.
    fn new(test: &str, programs: &[(&str, &str)]) -> Self {
        let class = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("grading {test}")));
        _ = fs::remove_dir_all(&class.0);
        for folder in [FOLDER, "tmp"] {
            fs::create_dir_all(class.0.join(folder)).unwrap();
        }
        for (name, code) in programs {
            let code = code.replace("GAME", r#""$PROJ2" "$1" "$2""#).replace("GERMAN", GERMAN);
            // By a shell, since a file that another thread's child still has open cannot be run.
            let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
            fs::create_dir_all(class.entry(name).parent().unwrap()).unwrap();
            let mut shell = Command::new("sh");
            assert!(
                shell
                    .args(["-c", write])
                    .arg(class.entry(name))
                    .arg(code)
                    .status()
                    .unwrap()
                    .success()
            );
        }
        class
    }

    fn entry(&self, name: &str) -> PathBuf {
        self.0.join(FOLDER).join(name)
    }

    fn grader(&self, options: &[&str]) -> Command {
        let mut grader = command("Proj2-grade");
        grader.args(options).args(["--", FOLDER]).current_dir(&self.0).env("TMPDIR", "tmp");
        grader.env("ROOT", &self.0).env("PROJ2", env!("CARGO_BIN_EXE_Proj2"));
        grader
    }

    /// The exit code and the rows. Only their tally may be on stderr, and no file may be left.
    fn grade(&self, options: &[&str]) -> (Option<i32>, Vec<String>) {
        let Output { status, stdout, stderr } = self.grader(options).output().unwrap();
        assert_is_the_tally(text(&stderr));
        assert!(!self.has_files_left());
        (status.code(), text(&stdout).lines().map(String::from).collect())
    }

    /// The rows, when the grader's command line is given to another command to run.
    fn grade_through(&self, command: &[&str]) -> String {
        let (grader, mut outer) = (self.grader(&[]), Command::new(command[0]));
        outer.args(&command[1..]).arg(grader.get_program()).args(grader.get_args());
        outer.envs(grader.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let output = outer.current_dir(&self.0).output().unwrap();
        assert_is_the_tally(text(&output.stderr));
        assert!(!self.has_files_left());
        text(&output.stdout).into()
    }

    fn has_files_left(&self) -> bool {
        fs::read_dir(self.0.join("tmp")).unwrap().next().is_some()
    }
}

#[track_caller]
fn assert_is_the_tally(stderr: &str) {
    let words = stderr.replace(|c: char| c.is_ascii_digit(), "");
    assert_eq!(words, " passed,  for review,  failed,  missing\n", "{stderr}");
}

/// Each program has a name, its code, and a part of its row.
#[track_caller]
fn assert_each_fails(test: &str, options: &[&str], faults: &[(&str, &str, &str)]) {
    let programs = Vec::from_iter(faults.iter().map(|&(name, code, _)| (name, code)));
    let (status, rows) = Class::new(test, &programs).grade(options);
    assert_eq!((status, rows.len()), (Some(1), faults.len()));
    for (name, _, part) in faults {
        let row = rows.iter().find(|row| row.starts_with(&format!("{name}: failed on seed ")));
        assert!(row.is_some_and(|row| row.contains(part)), "{name}: {rows:#?}");
    }
}
