//! One run of a student's program, held to its limits.

use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::deals::Deal;
use super::memory;
use super::workspace::Workspace;
use crate::cli::solitaire::check::MAX_BYTES;

const MAX_KIBIBYTES: u64 = 1 << 20;

/// Most runs are over before their memory is first looked at.
const LOOK_PERIOD: Duration = Duration::from_millis(50);

/// How long the output may stay open after its group has been ended. Only a process that has left
/// the group keeps it open, and the run does not wait for that one.
const GRACE: Duration = Duration::from_secs(1);

enum Event {
    Printed(Vec<u8>),
    Ended(io::Result<ExitStatus>),
}

/// What the program printed on stdout, or how its run went wrong.
pub fn output_of(
    workspace: &mut Workspace,
    program: &Path,
    deal: Deal,
    time_limit: Duration,
) -> io::Result<Result<Vec<u8>, String>> {
    let child = workspace.start_run(program, deal)?;
    let (group, started, mut output) = (child.id(), Instant::now(), Vec::new());
    let (events, mut next_look) = (watch(child)?, LOOK_PERIOD);
    let fault = loop {
        match events.recv_timeout(next_look.saturating_sub(started.elapsed())) {
            Ok(Event::Ended(status)) => break fault_of(status?),
            Ok(Event::Printed(bytes)) => output.extend(bytes),
            Err(_) if output.len() > MAX_BYTES => break None,
            Err(_) if memory::kibibytes_held(group)? > MAX_KIBIBYTES => {
                break Some("It held over 1 GiB of memory.".into());
            }
            Err(_) if started.elapsed() >= time_limit => {
                break Some(format!("It did not end within {} s.", time_limit.as_secs()));
            }
            Err(_) => next_look = started.elapsed() + LOOK_PERIOD,
        }
    };
    workspace.end_run()?;

    let ended = Instant::now();
    while let Ok(event) = events.recv_timeout(GRACE.saturating_sub(ended.elapsed())) {
        if let Event::Printed(bytes) = event {
            output.extend(bytes);
        }
    }
    if output.len() > MAX_BYTES {
        return Ok(Err("It printed over 1 MiB, as a loop that never ends does.".into()));
    }
    Ok(fault.map_or(Ok(output), Err))
}

/// The channel closes once the program has ended and its output is closed, or over the limit.
fn watch(mut child: Child) -> io::Result<Receiver<Event>> {
    let (sender, events) = channel();
    let (printed, stdout) = (sender.clone(), child.stdout.take().expect("it is piped"));
    thread::Builder::new().spawn(move || {
        let (mut stdout, mut buffer) = (stdout.take(MAX_BYTES as u64 + 1), [0; 8192]);
        while let Ok(count @ 1..) = stdout.read(&mut buffer) {
            let _ = printed.send(Event::Printed(buffer[..count].into()));
        }
    })?;
    thread::Builder::new().spawn(move || sender.send(Event::Ended(child.wait())))?;
    Ok(events)
}

fn fault_of(status: ExitStatus) -> Option<String> {
    // These signals have one number on Linux, macOS and the BSDs.
    let signal_name = |number| match number {
        4 => "ILL".into(),
        6 => "ABRT".into(),
        8 => "FPE".into(),
        9 => "KILL".into(),
        11 => "SEGV".into(),
        25 => "XFSZ, for a file over 1 GiB".into(),
        _ => format!("{number}"),
    };
    Some(match status.code() {
        Some(0) => return None,
        Some(code @ (126 | 127)) => {
            format!("It could not be started on this machine, or ended with the exit code {code}.")
        }
        Some(code) => format!("It ended with the exit code {code}."),
        None => {
            format!("It crashed, with the signal {}.", signal_name(status.signal().unwrap_or(0)))
        }
    })
}
