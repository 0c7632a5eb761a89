//! Spreads numbered jobs over threads, and hands back the results in order, in bounded memory.

use std::hint::black_box;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};

/// How many finished jobs a thread may have waiting. The slack evens out uneven jobs.
const BACKLOG: usize = 8;

/// The address space that glibc wants free to give a thread a heap, and some for the stack.
const THREAD_ROOM: usize = 132 << 20;

/// How many of the threads wanted are worth starting. More than the cores would only pile up
/// results. And under a limit such as `ulimit -v`, a thread that gets no heap makes a system call
/// for every allocation.
pub fn useful_threads(wanted: usize) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut rooms = Vec::new();
    for _ in 0..wanted.min(cores) {
        let mut room = Vec::<u8>::new();
        if room.try_reserve_exact(THREAD_ROOM).is_err() {
            break;
        }
        rooms.push(black_box(room));
    }
    rooms.len()
}

/// Thread `t` of `T` does jobs `t`, `t + T` and so on, so reading them in turn restores the order.
///
/// The threads are never joined: after a closed pipe, nobody should wait for a long game to end.
pub struct Workers<R> {
    results: Vec<Receiver<R>>,
    turn: usize,
}

impl<R: Send + 'static> Workers<R> {
    pub fn start(
        threads: usize,
        jobs: u64,
        work: impl Fn(u64) -> R + Clone + Send + 'static,
    ) -> Result<Self> {
        let mut results = Vec::new();
        for first_job in (0..jobs).take(threads) {
            let (sender, receiver) = sync_channel(BACKLOG);
            let work = work.clone();
            let started = thread::Builder::new().spawn(move || {
                for job in (first_job..jobs).step_by(threads) {
                    let result = work(job);
                    if sender.send(result).is_err() {
                        break;
                    }
                }
            });
            if let Err(cause) = started {
                bail!("cannot start {threads} threads: {cause}");
            }
            results.push(receiver);
        }
        Ok(Self { results, turn: 0 })
    }

    /// The next job's result, or `None` if it is not ready within `patience`.
    pub fn next_within(&mut self, patience: Duration) -> Result<Option<R>> {
        match self.results[self.turn].recv_timeout(patience) {
            Ok(result) => {
                self.turn = (self.turn + 1) % self.results.len();
                Ok(Some(result))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => bail!("a worker thread stopped early"),
        }
    }
}
