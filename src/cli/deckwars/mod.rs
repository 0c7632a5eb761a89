//! `deckwars`: its arguments, and the choice between a transcript and a batch.

mod prompt;
mod series;
mod transcript;

use anyhow::{Result, bail};
use argh::{ArgsInfo, FromArgs};

use self::series::Wars;
use self::transcript::Detail;
use super::batch::Batch;
use super::usage::UsageError;
use super::{Output, number};
use crate::games::deckwars::Deckwars;
use crate::random::fresh_seed;

/// Play Deckwars. Each round both players grab a random card from their bags, and the higher card
/// takes both. Equal cards are discarded.
#[derive(FromArgs, ArgsInfo)]
#[argh(help_triggers("-h", "--help"))]
#[argh(example = "{command_name} 3 --seed 7\n{command_name} 5 --seed 1 --games 1000000")]
pub struct Args {
    /// how many cards each player gets, from 1 to 100000 (asked for if left out)
    #[argh(positional, arg_name = "N")]
    cards_each: Option<String>,
    /// the game to play, from 0 to 18446744073709551615 (default: a random one)
    #[argh(option, arg_name = "S")]
    seed: Option<String>,
    /// the most cards in one chunk, from 1 up
    #[argh(option, arg_name = "C")]
    chunk_size: Option<String>,
    /// leave out the rounds
    #[argh(switch)]
    quiet: bool,
    /// draw the chunks of both bags after each round
    #[argh(switch)]
    show_chunks: bool,
    /// how many games to play on consecutive seeds and summarize, from 1 up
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
    let seed = match &args.seed {
        Some(text) => number::whole("--seed", text, 0..=u64::MAX.into())?,
        None => fresh_seed(),
    };
    let chunk_size = match &args.chunk_size {
        Some(text) => Some(number::chunk_size("--chunk-size", text)?),
        None => None,
    };
    let games = args.games.as_deref();
    let threads = args.threads.as_deref();
    let batch = Batch::from_flags(games, u64::MAX, threads, args.csv, args.show_chunks)?;
    let detail = match (args.quiet, args.show_chunks) {
        (true, true) => bail!(UsageError("--quiet leaves out what --show-chunks draws".into())),
        (true, false) => Detail::Quiet,
        (false, false) => Detail::Rounds,
        (false, true) => Detail::Chunks,
    };
    // Last, so that nobody answers the prompt only to hear of a bad flag.
    let cards_each = match &args.cards_each {
        Some(text) => Some(prompt::parse_cards_each(text)?),
        None => prompt::ask()?,
    };
    let Some(cards_each) = cards_each else { return Ok(()) };

    if let Some(batch) = batch {
        return batch.run(Wars { first_seed: seed, cards_each, chunk_size }, out);
    }
    let mut game = Deckwars::new(cards_each, chunk_size);
    game.deal(seed);
    transcript::write(&mut game, seed, detail, out)?;
    Ok(())
}
