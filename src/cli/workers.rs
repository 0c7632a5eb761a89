//! Spreads numbered jobs over threads, and hands back the results in order, in bounded memory.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};

/// How many finished jobs a thread may have waiting. The slack evens out uneven jobs.
const BACKLOG: usize = 8;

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
        work: impl Fn(u64) -> R + Copy + Send + 'static,
    ) -> Result<Self> {
        let spawn = |first_job| {
            let (sender, receiver) = sync_channel(BACKLOG);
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
