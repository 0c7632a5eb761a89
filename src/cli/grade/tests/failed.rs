//! What is said of a program that fails.

use super::{
    Deal, End, Phrases, Run, assert_each, edit, game, in_german, printing, row_of_runs, row_with,
};

fn crashing(stdout: String) -> Run {
    Run { end: End::Fault("It crashed.".into()), ..printing(stdout) }
}

fn crashing_if(crashes: bool, stdout: String) -> Run {
    if crashes { crashing(stdout) } else { printing(stdout) }
}

#[track_caller]
fn assert_fails(part: &str, run: impl Fn(Deal) -> Run) {
    let row = row_of_runs(run);
    assert!(row.starts_with("it: failed on seed ") && row.contains(part), "{row}");
}

#[test]
fn a_wrong_transcript_fails_with_the_checkers_words() {
    const SHORT_LOSS: &str = "Sorry, you lose. The remaining cards are 8d, 2s\n";
    assert_each(
        "failed on seed ",
        &[
            (
                "always 52",
                |game| edit(&game, "There", |_, _| "52 left".into()),
                "turn 2: the cards agree, but the number",
            ),
            (
                "no count, and a stray",
                |game| edit(&game, "There", |_, _| "Tu/Th".into()),
                "turn 1: the cards agree, but the number",
            ),
            (
                "no final list",
                |game| edit(&game, "Sorry", |_, _| "You lose".into()),
                "2 at chunk size 52. Line 37, turn 8",
            ),
            (
                "ten turns",
                |game| match game.match_indices("There").nth(10) {
                    Some((end, _)) => game[..end].to_owned() + "You lose",
                    None => game,
                },
                "seed 3073 at",
            ),
            (
                "no short list",
                |game| game.replace(SHORT_LOSS, "You lose"),
                "343 at chunk size 52. The game is lost, but one of its last two lists is missing or incomplete.",
            ),
            (
                "short list is wrong",
                |game| game.replace(SHORT_LOSS, "You lose: 8d"),
                "343 at chunk size 52. The game is lost, but one of its last two lists is",
            ),
            (
                "wins with two",
                |game| game.replace(SHORT_LOSS, "You win"),
                "seed 343 at chunk size 52.",
            ),
            (
                "long heading",
                |game| edit(&game, "The first", |line, _| format!("{line}, Ah")),
                "expected only 10 cards at the start of the turn, found Ah too.",
            ),
            ("a word for an ace", |game| game.replace("As", "as"), "6399 at chunk size 52. Line "),
            (
                "gives up",
                |game| match game.split_once("The first 2 cards are 9s, As") {
                    Some((before, _)) => format!("{before}You lose, with 9s, As"),
                    None => game,
                },
                "found no more cards. The run stops early",
            ),
        ],
    );
}

#[test]
fn the_deals_find_a_wrong_shuffle_and_a_seed_in_a_float() {
    let dealing = |seed: fn(u32) -> u32| {
        move |deal: Deal| printing(game(Deal { seed: seed(deal.seed), ..deal }))
    };
    assert_fails("at the start of the turn, found 4d. Likely a different deal", dealing(|_| 7));
    assert_fails("2147483646 at", dealing(|seed| seed as f32 as u32));
    // macOS deals these two in its own way.
    assert_eq!(
        row_of_runs(dealing(|seed| if seed % 2_147_483_647 == 0 { 7 } else { seed })),
        "it: passed"
    );
}

#[test]
fn a_failure_outranks_an_earlier_review() {
    assert_fails("seed 144 at", |deal| crashing_if(deal.seed == 144, in_german(game(deal))));
}

#[test]
fn a_failure_at_one_chunk_size_points_to_the_list() {
    let in_the_list = " This deal passed at chunk size 52, so look at the list.";
    for size in [1, 3, 5, 7] {
        let is_bad = |deal: Deal| deal.chunk_size.get() == size;
        let crash = format!(
            "at chunk size {size}. It crashed. The whole game's cards were right.{in_the_list}"
        );
        assert_fails(&crash, |deal| crashing_if(is_bad(deal), game(deal)));
        assert_fails(in_the_list, |deal| {
            printing(game(if is_bad(deal) { Deal { seed: 7, ..deal } } else { deal }))
        });
    }
}

#[test]
fn a_failure_in_one_chunk_points_to_the_list_if_small_chunks_work() {
    let holding_32 = |deal: Deal| {
        let is_too_large = deal.chunk_size.get() > 32;
        printing(game(if is_too_large { Deal { seed: 7, ..deal } } else { deal }))
    };
    let row = row_of_runs(holding_32);
    assert!(row.starts_with("it: failed on seed 6399 at chunk size 52. Line 3"), "{row}");
    assert!(
        row.ends_with("found 4d. This deal passed at chunk size 3, so look at the list."),
        "{row}"
    );
}

#[test]
fn no_message_uses_a_word_that_the_rules_lack() {
    let programs: [super::Program; 4] = [
        |game| game.replace("Removing 3s, 4s", "Removing 4s, Jd"),
        |game| edit(&game, "There", |_, _| String::new()),
        |game| {
            edit(&game, "The first", |line, _| {
                line.replacen(", ", " ", 1).replace("are ", "are 2c ") + " 2c"
            })
        },
        in_german,
    ];
    for program in programs {
        let row = row_of_runs(|deal| printing(program(game(deal))));
        assert!(row != "it: passed" && !row.contains("heading") && !row.contains("seam"), "{row}");
    }
}

#[test]
fn a_crash_says_how_far_the_game_had_got() {
    for (lines, how_far) in [
        (0, "There was no output."),
        (
            2,
            "Its output does not start with this deal. Its stdout starts \"Shuffling.... There are 52 cards remaining.\".",
        ),
        (3, "The cards were right up to turn 1."),
        (30, "The cards were right up to turn 3."),
        (99, "The whole game's cards were right."),
    ] {
        let row =
            row_of_runs(|deal| crashing(game(deal).split_inclusive('\n').take(lines).collect()));
        assert_eq!(row, format!("it: failed on seed 6399 at chunk size 52. It crashed. {how_far}"));
    }
}

#[test]
fn an_output_with_no_game_is_quoted() {
    let refusing =
        |stdout: &str, stderr: &str| Run { stderr: stderr.into(), ..printing(stdout.into()) };
    assert_fails("in its stdout. It is empty. Its stderr says \"Usage\".", |_| {
        refusing("", "Usage")
    });
    assert_fails("Its stdout starts \"Bad seed \\u{1b}\". Its stderr says \"Bye\".", |_| {
        refusing("Bad\nseed \x1b", "Bye")
    });
    assert!(row_of_runs(|_| refusing(&"é ".repeat(5000), "")).chars().count() < 500);
}

#[test]
fn a_remark_names_a_ten_and_long_closing_words_are_cut() {
    let wordy = |deal| game(deal).replace(" Tc", " 10c") + &"é\n".repeat(5000);
    let row = row_with(Phrases::default(), |deal| crashing_if(deal.seed == 2, wordy(deal))).csv();
    assert!(row.contains(",It writes 10c for Tc.,You win!") && row.ends_with("...,"), "{row}");
    assert!(row.chars().count() < 440, "{row}");
}
