//! `chunk-list`: runs list operations, one a line, and shows what each does to the ring.

mod commands;
mod edits;
mod effect;
mod operations;
mod picture;
mod reply;
mod rules;
mod session;
mod statement;
mod suggestion;

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Result, bail};
use argh::{ArgsInfo, FromArgs};

use self::session::Session;
use super::input::{Source, means_quit, read_line};
use super::usage::{UsageError, printable};
use super::{Output, number, write_stderr};

/// Run list operations, one a line, and see what each does to the ring of chunks. The operation
/// `help` lists the others.
#[derive(FromArgs, ArgsInfo)]
#[argh(help_triggers("-h", "--help"))]
#[argh(example = "echo 'push_back a b c d e' | {command_name}\n{command_name} --chunk-size 2")]
pub struct Args {
    /// a file of operations (default: stdin)
    #[argh(positional, arg_name = "SCRIPT")]
    script: Option<String>,
    /// the most words in one chunk, from 1 up (default: 4)
    #[argh(option, arg_name = "C")]
    chunk_size: Option<String>,
    /// print the version
    #[argh(switch)]
    #[expect(dead_code, reason = "listed for --help; `args::parse` answers it")]
    version: bool,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let chunk_size = number::chunk_size("--chunk-size", args.chunk_size.as_deref().unwrap_or("4"))?;
    let path = args.script.as_deref().unwrap_or("-");
    let mut session = Session::new(chunk_size);
    if path == "-" && io::stdin().is_terminal() {
        converse(&mut session, &mut io::stdin().lock(), write_stderr, out)
    } else {
        run_script(&mut session, Source::open(path)?, out)
    }
}

/// Echoes each line, so that the output reads like a session at the terminal.
fn run_script(session: &mut Session, mut script: Source, out: &mut impl Write) -> Result<()> {
    for number in 1_u64.. {
        let at_line =
            |cause: String| UsageError(format!("line {number} of {}: {cause}", script.name));
        let bytes = match read_line(&mut script.reader) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => break,
            Err(cause) => bail!(at_line(format!("cannot read it: {cause}"))),
        };
        let code = statement::code_of(&bytes).map_err(|cause| at_line(cause.0))?;
        if means_quit(code) {
            break;
        }
        let reply = session.run(code).map_err(|cause| at_line(cause.0))?;
        let line = String::from_utf8_lossy(&bytes);
        if !line.trim().is_empty() {
            writeln!(out, "> {}", printable(&line.trim().replace(char::is_whitespace, " ")))?;
        }
        out.write_all(&reply)?;
        out.flush()?;
    }
    Ok(())
}

fn converse(
    session: &mut Session,
    input: &mut dyn BufRead,
    mut say: impl FnMut(&str),
    out: &mut impl Write,
) -> Result<()> {
    say("Try `push_back a b c d e`. `help` lists the operations, and `quit` leaves.\n");
    loop {
        say("> ");
        let line = match read_line(input) {
            Ok(Some(line)) => line,
            Ok(None) => {
                say("\n");
                return Ok(());
            }
            Err(cause) => bail!(UsageError(format!("cannot read the input: {cause}"))),
        };
        let reply = match statement::code_of(&line) {
            Ok(code) if means_quit(code) => return Ok(()),
            Ok(code) => session.run(code),
            Err(cause) => Err(cause),
        };
        match reply {
            Ok(reply) => {
                out.write_all(&reply)?;
                out.flush()?;
            }
            Err(cause) => say(&format!("{cause}\n")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Session, converse};

    #[test]
    fn at_a_terminal_a_bad_line_is_reported_and_the_prompt_returns() {
        let mut session = Session::new(4.try_into().unwrap());
        let mut said = String::new();
        let mut out = Vec::new();
        let typed = b"push_back caf\xe9\nshove a\nlen\nquit\nlen\n";
        converse(&mut session, &mut &typed[..], |text| said += text, &mut out).unwrap();
        assert!(said.ends_with("> unknown operation \"shove\"; `help` lists them\n> > "), "{said}");
        assert!(said.contains("> the line is not UTF-8"), "{said}");
        assert_eq!(out, b"0\n");
    }
}
