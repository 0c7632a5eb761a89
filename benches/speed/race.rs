//! Times contenders in turns, and checks that they agree.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::common::{Random, mix, page};

/// A contender runs laps for this long, or runs one, and then the next has its turn. A slow spell
/// of the machine thus falls on all of them.
const TURN: Duration = Duration::from_millis(30);
const WARM_UP_ROUNDS: usize = 2;
const ROUNDS: usize = 9;

/// After the warm-up, a peer's setting retires if it is this much slower than another of its own.
const HOPELESS: f64 = 1.3;

/// The time of one run, and a checksum of what it did.
pub type Lap = (Duration, u64);

pub fn clocked<R>(work: impl FnOnce() -> R) -> (Duration, R) {
    let start = Instant::now();
    let result = black_box(apart(black_box(work)));
    (start.elapsed(), result)
}

/// Times `work`. Its result is summed up, and dropped, off the clock.
pub fn timed<R>(work: impl FnOnce() -> R, checksum: impl FnOnce(R) -> u64) -> Lap {
    let (time, result) = clocked(work);
    (time, checksum(result))
}

/// How many times a lap of [`stepping`] calls its step.
pub const STEPS: u64 = 1000;

/// Laps of `step`, whose results make the checksum. `state` lasts from lap to lap.
pub fn stepping<C>(mut state: C, step: impl Fn(&mut C, &mut Random) -> u64) -> impl FnMut() -> Lap {
    let mut random = Random::new();
    move || {
        let step = |checksum, _| mix(checksum, step(&mut state, &mut random));
        timed(|| (0..STEPS).fold(0, step), u64::from)
    }
}

/// Gives each contender a function of its own, so that none shares registers with the harness.
#[inline(never)]
fn apart<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[derive(Clone)]
pub struct Time {
    pub contender: String,
    /// For one operation.
    pub nanos: f64,
}

impl Time {
    /// The contender without its setting.
    pub fn family(&self) -> &str {
        self.contender.split(" (").next().unwrap()
    }
}

pub struct Finish {
    pub race: String,
    /// Which of our elements had marks.
    pub marked: &'static str,
    pub ours: f64,
    /// Each at its best setting, from the fastest.
    pub peers: Vec<Time>,
}

impl Finish {
    pub fn all_marked(self) -> Self {
        Self { marked: "all", ..self }
    }
}

struct Entry<'a> {
    time: Time,
    lap: Box<dyn FnMut() -> Lap + 'a>,
    laps_run: usize,
    turns: Vec<f64>,
}

#[derive(Default)]
pub struct Race<'a> {
    entries: Vec<Entry<'a>>,
    /// What each lap gave the first contender to get that far.
    checksums: Vec<u64>,
}

/// Runs a race whose laps have this many operations, unless the command line leaves it out.
/// `line_up` enters us first.
pub fn run<'a>(name: &str, operations: u64, line_up: impl FnOnce(&mut Race<'a>)) -> Option<Finish> {
    let filters = page::filters();
    if !filters.is_empty() && !filters.iter().any(|word| name.contains(word)) {
        return None;
    }
    eprintln!("{name}");
    let mut race = Race::default();
    line_up(&mut race);
    race.rounds(WARM_UP_ROUNDS, operations);
    race.keep_settings_within(HOPELESS);
    race.rounds(ROUNDS, operations);
    race.keep_settings_within(1.0);
    let mut peers: Vec<_> = race.entries.into_iter().map(|entry| entry.time).collect();
    let ours = peers.remove(0).nanos;
    peers.sort_by(|a, b| a.nanos.total_cmp(&b.nanos));
    Some(Finish { race: name.into(), marked: "none", ours, peers })
}

impl<'a> Race<'a> {
    pub fn enter(&mut self, contender: impl Into<String>, lap: impl FnMut() -> Lap + 'a) {
        let time = Time { contender: contender.into(), nanos: 0.0 };
        self.entries.push(Entry { time, lap: Box::new(lap), laps_run: 0, turns: Vec::new() });
    }

    /// Sets each contender's time to the median of its turns.
    fn rounds(&mut self, rounds: usize, operations: u64) {
        for _ in 0..rounds {
            for entry in &mut self.entries {
                let nanos_per_lap = entry.take_turn(&mut self.checksums);
                entry.turns.push(nanos_per_lap / operations as f64);
            }
        }
        for entry in &mut self.entries {
            entry.turns.sort_by(f64::total_cmp);
            entry.time.nanos = entry.turns[(rounds - 1) / 2];
            entry.turns.clear();
        }
    }

    fn keep_settings_within(&mut self, factor: f64) {
        let times: Vec<Time> = self.entries.iter().map(|entry| entry.time.clone()).collect();
        self.entries.retain(|Entry { time, .. }| {
            let mut settings = times.iter().filter(|other| other.family() == time.family());
            settings.all(|other| time.nanos <= other.nanos * factor)
        });
    }
}

impl Entry<'_> {
    /// Returns the mean nanoseconds for a lap.
    fn take_turn(&mut self, checksums: &mut Vec<u64>) -> f64 {
        let (start, mut on_the_clock, mut laps) = (Instant::now(), Duration::ZERO, 0);
        while laps == 0 || start.elapsed() < TURN {
            let (time, checksum) = (self.lap)();
            match checksums.get(self.laps_run) {
                Some(&agreed) => assert_eq!(checksum, agreed, "{} disagrees", self.time.contender),
                None => checksums.push(checksum),
            }
            (on_the_clock, laps, self.laps_run) =
                (on_the_clock + time, laps + 1, self.laps_run + 1);
        }
        on_the_clock.as_nanos() as f64 / f64::from(laps)
    }
}

/// Calls `$enter::<C>(...)` with `array_list` at each chunk size, or `btreelist` at each width.
macro_rules! each_setting {
    (array_list, $enter:ident $arguments:tt) => {
        each_setting!(array_list::ArrayList: 32 128 512 2048 8192, $enter $arguments)
    };
    (btreelist, $enter:ident $arguments:tt) => {
        each_setting!(btreelist::BTreeList: 16 32 64 128, $enter $arguments)
    };
    ($krate:ident::$type:ident: $($setting:literal)+, $enter:ident $arguments:tt) => {
        $($enter::<$krate::$type<u64, $setting>> $arguments;)+
    };
}
pub(crate) use each_setting;
