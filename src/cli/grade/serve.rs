//! The runner's work: it grades the class, and follows the grader's heartbeat meanwhile.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use nix::sys::signal::SigSet;

use super::class::{self, Student};
use super::games::Games;
use super::message::Message;
use super::runner::{self, HEARTBEAT};
use super::trial::Trial;
use super::{Args, COMMAND, run, start_thread};
use crate::cli::args::{self, Request};
use crate::cli::solitaire::check::Phrases;
use crate::cli::workers::{Workers, useful_threads};
use crate::cli::{number, write_stderr};

/// Its stdin is the socket to the grader.
pub fn serve() -> ExitCode {
    let socket = match socket_to_the_grader() {
        Ok(socket) => Arc::new(socket),
        Err(cause) => {
            write_stderr(&format!("{COMMAND}: cannot reach the grader: {cause}\n"));
            return ExitCode::FAILURE;
        }
    };
    match start_grading(&socket) {
        Ok(games) => follow_heartbeat(&socket, &games),
        Err(error) => {
            let _ = send(&socket, &Message::of_error(&error));
            ExitCode::FAILURE
        }
    }
}

fn socket_to_the_grader() -> io::Result<UnixStream> {
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    socket.set_read_timeout(Some(5 * HEARTBEAT))?;
    Ok(socket)
}

fn send(mut socket: &UnixStream, message: &Message) -> io::Result<()> {
    socket.write_all(message.to_line().as_bytes())
}

fn start_grading(socket: &Arc<UnixStream>) -> Result<Arc<Games>> {
    leave_the_terminal().map_err(|cause| anyhow!("cannot start a session: {cause}"))?;
    let Request::Play(args) = args::parse(COMMAND, runner::graders_args())? else {
        bail!("there is nothing to grade");
    };
    let games = Games::new().map_err(|cause| anyhow!("cannot set the games' limits: {cause}"))?;
    let games = Arc::new(games);

    let shared_games = Arc::clone(&games);
    let socket = Arc::clone(socket);
    start_thread(move || {
        if let Err(error) = send_rows(&args, shared_games, &socket) {
            let _ = send(&socket, &Message::of_error(&error));
        }
    })?;
    Ok(games)
}

fn leave_the_terminal() -> nix::Result<()> {
    nix::unistd::setsid()?;
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_name(runner::NAME)?;
    SigSet::empty().thread_set_mask()
}

fn follow_heartbeat(mut socket: &UnixStream, games: &Games) -> ! {
    let mut pause = None;
    loop {
        match socket.read(&mut [0; 64]).map_err(|cause| cause.kind()) {
            Ok(1..) => pause = None,
            Err(ErrorKind::WouldBlock) if pause.is_none() => pause = Some(games.pause()),
            Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Ok(0) | Err(_) => break,
        }
    }
    let pause = pause.unwrap_or_else(|| games.pause());
    pause.clear_up_and_exit()
}

/// The folder is listed here alone, so a file that appears in it later changes nothing.
fn send_rows(args: &Args, games: Arc<Games>, socket: &UnixStream) -> Result<()> {
    let seconds = number::whole("--seconds", args.seconds.as_deref().unwrap_or("10"), 1..=3600)?;
    let threads = useful_threads(number::threads(args.threads.as_deref())?).max(1);
    let phrases =
        Phrases::from_flags(args.win.as_deref(), args.loss.as_deref(), args.count.as_deref())?;
    let class = Arc::new(class::read(Path::new(&args.folder))?);
    let size = class.len();
    send(socket, &Message::ClassSize(size))?;

    let time_limit = Duration::from_secs(seconds);
    let grader = Grader { games, phrases, time_limit, wants_csv: args.csv };
    let grade = move |nth| grader.row_of(&class[nth as usize]);
    let mut workers = Workers::start(threads, size as u64, grade)?;
    for _ in 0..size {
        let row = workers.next_within(Duration::MAX)?.expect("the wait has no limit")?;
        send(socket, &row)?;
    }
    Ok(())
}

/// What each worker thread needs.
#[derive(Clone)]
struct Grader {
    games: Arc<Games>,
    phrases: Phrases,
    time_limit: Duration,
    wants_csv: bool,
}

impl Grader {
    fn row_of(&self, student: &Student) -> Result<Message> {
        let play = |program: &Path, deal| run::run(&self.games, program, deal, self.time_limit);
        let row = Trial::new(&self.phrases, &play).grade(student)?;
        self.games.kill_strays();
        let text = if self.wants_csv { row.csv() } else { row.plain() };
        Ok(Message::Row(row.grade(), text))
    }
}
