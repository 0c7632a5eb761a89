//! `Proj2`: its arguments, and the choice between a transcript, a check and a batch.

pub mod check;
mod series;
pub mod transcript;

use anyhow::{Result, bail};
use argh::{ArgsInfo, FromArgs};

use self::series::Deals;
use super::batch::Batch;
use super::usage::{UsageError, quoted};
use super::{Output, number};
use crate::games::solitaire::Solitaire;
use crate::random::Generator;

const SEED_COUNT: u64 = 1 << u32::BITS;

/// Play a solitaire on a circle of cards. Neighbours of one rank or one suit are removed, and an
/// empty circle wins.
#[derive(FromArgs, ArgsInfo)]
#[argh(help_triggers("-h", "--help"))]
#[argh(
    example = "{command_name} 6399 10 --show-chunks\n{command_name} 6399 10 --check student.txt\n{command_name} 1 10 --games 1000000"
)]
pub struct Args {
    /// the deal, from -2147483648 to 4294967295
    #[argh(positional, arg_name = "SEED")]
    seed: String,
    /// the most cards in one chunk, from 1 up
    #[argh(positional, arg_name = "CHUNK_SIZE")]
    chunk_size: String,
    /// draw the ring of chunks at the start of each turn
    #[argh(switch)]
    show_chunks: bool,
    /// compare another program's transcript (- for stdin) with this game
    #[argh(option, arg_name = "FILE")]
    check: Option<String>,
    /// what the checked program says after a win, with --loss (default: you win)
    #[argh(option, arg_name = "WORDS")]
    win: Option<String>,
    /// what it says after a loss, with --win (default: you lose)
    #[argh(option, arg_name = "WORDS")]
    loss: Option<String>,
    /// its words for the cards left, with {} for the number (default: {} cards remaining)
    #[argh(option, arg_name = "WORDS")]
    count: Option<String>,
    /// the shuffle's generator, glibc (the default) or xoshiro
    #[argh(option, arg_name = "NAME")]
    rng: Option<String>,
    /// how many games to play on consecutive seeds and summarize, from 1 to 4294967296
    #[argh(option, arg_name = "K")]
    games: Option<String>,
    /// print a CSV row for each game
    #[argh(switch)]
    csv: bool,
    /// the most threads for a batch, from 1 to 1024 (default: one for each core)
    #[argh(option, arg_name = "T")]
    threads: Option<String>,
    /// print the version
    #[argh(switch)]
    #[expect(dead_code, reason = "listed for --help; `args::parse` answers it")]
    version: bool,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let seed: i64 = number::whole("SEED", &args.seed, i32::MIN.into()..=u32::MAX.into())?;
    // A negative seed wraps, as it does in C.
    let seed = seed as u32;
    let chunk_size = number::chunk_size("CHUNK_SIZE", &args.chunk_size)?;
    let generator = generator_named(args.rng.as_deref().unwrap_or("glibc"))?;

    if args.check.is_some() && (args.show_chunks || args.games.is_some() || args.csv) {
        bail!(UsageError("--check cannot go with --show-chunks, --games or --csv".into()));
    }
    let phrases = check::Phrases::from_flags(
        args.win.as_deref(),
        args.loss.as_deref(),
        args.count.as_deref(),
    )?;
    if args.check.is_none() && args.win.is_some() {
        bail!(UsageError("--win and --loss need --check".into()));
    }
    if args.check.is_none() && args.count.is_some() {
        bail!(UsageError("--count needs --check".into()));
    }

    let games = args.games.as_deref();
    let threads = args.threads.as_deref();
    match Batch::from_flags(games, SEED_COUNT, threads, args.csv, args.show_chunks)? {
        Some(batch) => batch.run(Deals { first_seed: seed, chunk_size, generator }, out),
        None => {
            let mut game = Solitaire::new(chunk_size, generator);
            game.deal(seed);
            match &args.check {
                Some(path) => check::run(&mut game, path, &phrases, out),
                None => Ok(transcript::write(&mut game, args.show_chunks, out)?),
            }
        }
    }
}

fn generator_named(name: &str) -> Result<Generator, UsageError> {
    match name.trim().to_ascii_lowercase().as_str() {
        "glibc" => Ok(Generator::Glibc),
        "xoshiro" => Ok(Generator::Xoshiro),
        _ => Err(UsageError(format!("--rng must be glibc or xoshiro, not {}", quoted(name)))),
    }
}
