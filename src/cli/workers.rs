//! Spreads numbered jobs over threads, and hands back the results in order, in bounded memory.

use std::hint::black_box;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Result, anyhow, bail};

/// How many finished jobs a thread may have waiting. The slack evens out uneven jobs.
const BACKLOG: usize = 8;

/// The address space that glibc wants free to give a thread a heap, and some for the stack.
const THREAD_ROOM: usize = 132 << 20;

/// How many of the threads wanted are worth starting. More than the cores would only pile up
/// results. And under a limit such as `ulimit -v`, a thread that gets no heap makes a system call
/// for every allocation.
pub fn useful_threads(wanted: usize) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let reserve = || {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(THREAD_ROOM).ok().map(|()| black_box(room))
    };
    let rooms: Vec<_> = iter::from_fn(reserve).take(wanted.min(cores)).collect();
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
        let spawn = |first_job| {
            let (sender, receiver) = sync_channel(BACKLOG);
            let work = work.clone();
            let mut own_jobs = (first_job..jobs).step_by(threads);
            thread::Builder::new()
                .spawn(move || own_jobs.try_for_each(|job| sender.send(work(job))))
                .map(|_| receiver)
                .map_err(|cause| anyhow!("cannot start {threads} threads: {cause}"))
        };
        let results = (0..jobs).take(threads).map(spawn).collect::<Result<_>>()?;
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
