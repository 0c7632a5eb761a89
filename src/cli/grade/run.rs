//! One run of a student's program, held to its limits.

use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::deals::Deal;
use super::workspace::Workspace;
use super::{memory, stderr};
use crate::cli::solitaire::check::MAX_BYTES;

const MAX_KIBIBYTES: u64 = 1 << 20;

/// Most runs are over before their memory is first looked at.
const LOOK_PERIOD: Duration = Duration::from_millis(50);

/// How long an output may stay open after its group has been ended. Only a process that has left
/// the group keeps it open, and the run does not wait for that one.
const GRACE: Duration = Duration::from_secs(1);

enum Event {
    Printed(Vec<u8>),
    /// The gist of stderr, once that has closed.
    Complained(String),
    Ended(io::Result<ExitStatus>),
}

/// What the program printed on stdout, or how its run went wrong. Beside that is a sentence that
/// quotes its stderr, for an output that turns out to be no game.
pub fn output_of(
    workspace: &mut Workspace,
    program: &Path,
    deal: Deal,
    time_limit: Duration,
) -> io::Result<Result<(Vec<u8>, String), String>> {
    let child = workspace.start_run(program, deal)?;
    let (group, events) = (child.id(), watch(child)?);
    let (mut output, mut quote) = (Vec::new(), String::new());
    let (mut looked, mut spent) = (Instant::now(), Duration::ZERO);
    // Shares of memory that are read while a process forks or ends may add up to too much.
    let is_hog = || io::Result::Ok(memory::kibibytes_held(group)? > MAX_KIBIBYTES);
    let ending = loop {
        match events.recv_timeout(LOOK_PERIOD.saturating_sub(looked.elapsed())) {
            Ok(Event::Ended(status)) => break Ok(fault_of(status?)),
            Ok(Event::Printed(bytes)) => output.extend(bytes),
            Ok(Event::Complained(gist)) => quote = gist,
            Err(_) if output.len() > MAX_BYTES => break Ok(None),
            Err(_) if spent >= time_limit => {
                break Err(format!("It did not end within {} s.", time_limit.as_secs()));
            }
            Err(_) => {
                // A longer gap means that the grader was stopped, as by Ctrl-Z, and does not count.
                spent += mem::replace(&mut looked, Instant::now()).elapsed().min(2 * LOOK_PERIOD);
                if is_hog()? && is_hog()? {
                    break Err("It held over 1 GiB of memory.".into());
                }
            }
        }
    };
    workspace.end_run()?;

    // In short waits, so that a stop of the grader uses up only one.
    for _ in 0..GRACE.div_duration_f32(LOOK_PERIOD) as u32 {
        let look = Instant::now();
        while let Ok(event) = events.recv_timeout(LOOK_PERIOD.saturating_sub(look.elapsed())) {
            match event {
                Event::Printed(bytes) => output.extend(bytes),
                Event::Complained(gist) => quote = gist,
                Event::Ended(_) => {}
            }
        }
    }
    if output.len() > MAX_BYTES {
        return Ok(Err("It printed over 1 MiB, as a loop that never ends does.".into()));
    }
    let quote = if quote.is_empty() { quote } else { format!(" Its stderr says \"{quote}\".") };
    Ok(ending
        .and_then(|fault| fault.map_or(Ok((output, quote.clone())), |fault| Err(fault + &quote))))
}

/// The channel closes once the program has ended and its outputs are closed, or over the limit.
fn watch(mut child: Child) -> io::Result<Receiver<Event>> {
    let (sender, events) = channel();
    let (printed, stdout) = (sender.clone(), child.stdout.take().expect("it is piped"));
    thread::Builder::new().spawn(move || {
        let (mut stdout, mut buffer) = (stdout.take(MAX_BYTES as u64 + 1), [0; 8192]);
        while let Ok(count @ 1..) = stdout.read(&mut buffer) {
            let _ = printed.send(Event::Printed(buffer[..count].into()));
        }
    })?;
    let (complained, pipe) = (sender.clone(), child.stderr.take().expect("it is piped"));
    thread::Builder::new().spawn(move || complained.send(Event::Complained(stderr::gist(pipe))))?;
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
