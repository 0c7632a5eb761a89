//! Runs contenders under criterion, checks that they agree, and keeps their times for the table.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

pub struct Track {
    criterion: Criterion,
    rows: Vec<Row>,
}

struct Row {
    race: String,
    contender: String,
    nanos_per_op: f64,
    checksum: u64,
}

pub struct Race<'a> {
    track: &'a mut Track,
    name: String,
    operations: u64,
}

/// The time of one run, and a checksum of what it did.
pub type Lap = (Duration, u64);

/// Times `work`. Its result is summed up, and dropped, off the clock.
pub fn timed<R>(work: impl FnOnce() -> R, checksum: impl FnOnce(R) -> u64) -> Lap {
    let start = Instant::now();
    let result = black_box(apart(black_box(work)));
    (start.elapsed(), checksum(result))
}

/// Gives each contender a function of its own, so that none shares registers with the harness.
#[inline(never)]
fn apart<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Track {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_millis(800))
            .configure_from_args();
        Self { criterion, rows: Vec::new() }
    }

    pub fn race(&mut self, name: impl Into<String>, operations: u64) -> Race<'_> {
        Race { track: self, name: name.into(), operations }
    }

    pub fn print_table(&self) {
        println!("\n| Race | Contender | Median ns per operation | Times the first's |");
        println!("| --- | --- | --: | --: |");
        for rows in self.rows.chunk_by(|a, b| a.race == b.race) {
            for Row { race, contender, nanos_per_op, .. } in rows {
                let ratio = nanos_per_op / rows[0].nanos_per_op;
                println!("| {race} | {contender} | {nanos_per_op:.2} | {ratio:.2} |");
            }
        }
    }
}

impl Race<'_> {
    /// Times a contender. Its first lap must give the same checksum as the others' did.
    pub fn enter(&mut self, contender: &str, mut lap: impl FnMut() -> Lap) {
        let mut laps = Vec::new();
        let mut group = self.track.criterion.benchmark_group(&self.name);
        group.sampling_mode(SamplingMode::Flat).bench_function(contender, |bencher| {
            bencher.iter_custom(|count| {
                let earlier = laps.len();
                laps.extend((0..count).map(|_| lap()));
                laps[earlier..].iter().map(|(time, _)| time).sum()
            });
        });
        group.finish();

        // There are no laps if the command line filtered this contender out.
        let Some(&(_, checksum)) = laps.first() else { return };
        if let Some(rival) = self.track.rows.iter().find(|row| row.race == self.name) {
            assert_eq!(checksum, rival.checksum, "{contender} and {} disagree", rival.contender);
        }
        laps.sort_unstable();
        self.track.rows.push(Row {
            race: self.name.clone(),
            contender: contender.into(),
            nanos_per_op: laps[laps.len() / 2].0.as_nanos() as f64 / self.operations as f64,
            checksum,
        });
    }
}
