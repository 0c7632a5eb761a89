//! What only a person can judge neither passes nor fails.

use super::{
    Deal, Phrases, assert_each, cards, edit, game, in_german, printing, row_of_runs, row_with,
    with_a_running_count, with_words,
};
use crate::cli::solitaire::check::judge;

fn in_spanish(game: String) -> String {
    with_words(&game, "¡Ganaste!", "No ganaste. Quedan")
}

fn swapped(game: String) -> String {
    with_words(&game, "No ganaste.", "¡Ganaste! Quedan")
}

#[test]
fn a_right_program_in_other_words_is_not_failed() {
    assert_each(
        "review. ",
        &[
            (
                "banner",
                |game| with_words(&game, "# # ###", "You lose"),
                "After a win: \"# # ###\".",
            ),
            (
                "did you",
                |game| game.replace("Sorry, you lose", "Did you win? No"),
                "[cards] Did you win? No. The",
            ),
            (
                "hope",
                |game| edit(&game, "Sorry", |line, _| format!("{line} Hope you win next time!")),
                "A loss should end with",
            ),
            (
                "tally",
                |game| game.replace("removed.", "removed. Games you lost: 0"),
                "removed. Games you lost: 0\".",
            ),
            (
                "german",
                in_german,
                "On seed 2 at chunk size 52: After a loss: \"Noch 14 Karten. Oben: [cards] Verloren. Übrig: [cards]\".",
            ),
            (
                "reminds of the rules",
                |game| game.replace("The first", "(With no pair you lose.) The first"),
                "It gives a result before the game is over: \"(With no pair",
            ),
        ],
    );
}

#[test]
fn stray_cards_round_the_right_game_are_quoted() {
    assert_each(
        "review. ",
        &[
            (
                "explains",
                |game| {
                    edit(&game, "Removing", |line, _| match cards(line)[..] {
                        [a, b] if a[..1] == b[..1] => format!("{line}: both are {}s", &a[..1]),
                        _ => line.into(),
                    })
                },
                "s\" looks like a card, in \"Removing ",
            ),
            (
                "days",
                |game| format!("CMSC 341, Tu/Th\n{game}"),
                "\"Th\" looks like a card, in \"CMSC 341, Tu/Th\".",
            ),
            (
                "extra aces",
                |game| game.replace("Playing....", "Removing Ah, Ad"),
                "looks like a card, in \"Removing Ah, Ad\".",
            ),
            (
                "lower case",
                |game| game.to_lowercase() + "as ever",
                "\"as\" looks like a card, in \"as ever\".",
            ),
            (
                "whole deck first",
                |game| {
                    let deck = "cdhs".chars().flat_map(|suit| {
                        "23456789TJQKA".chars().map(move |rank| format!("{rank}{suit} "))
                    });
                    String::from_iter(deck).repeat(12) + "\n" + &game
                },
                "\"2c\" looks like a card",
            ),
        ],
    );
}

#[test]
fn a_listing_of_the_shuffled_deck_is_not_a_heading_that_is_too_long() {
    let row = row_with(Phrases::default(), |deal| {
        let deck = Vec::from_iter(deal.game().circle().iter().map(ToString::to_string)).join(", ");
        printing(format!("Deck: {deck}\n{}", game(deal)))
    });
    let row = row.plain();
    assert!(row.starts_with("it: review. ") && row.contains("in \"Deck: "), "{row}");
    assert_eq!(row.matches("On seed").count(), 1, "{row}");
}

#[test]
fn a_banner_does_not_hide_a_false_pair() {
    let row = |has_a_false_pair: bool| {
        row_of_runs(|deal| {
            let game = format!("As always, good luck!\n{}", game(deal));
            if has_a_false_pair && deal.chunk_size.get() == 1 {
                return printing(game.replace("Playing....", "Removing 2c, 3d"));
            }
            printing(game)
        })
    };
    let banner = "it: review. On seed 6399 at chunk size 52: \"As\" looks like a card, in \"As always, \
                  good luck!\". Print only the game's cards.";
    let pair = "On seed 6399 at chunk size 1: \"2c\" looks like a card, in \"Removing 2c, 3d\". \
                Print only the game's cards.";
    assert_eq!(row(false), banner);
    assert_eq!(row(true), format!("{banner} {pair}"));
}

/// In some games the remark's card is the next to be removed.
#[test]
fn the_line_that_is_quoted_has_the_stray_and_not_the_games_own_card() {
    let explaining = |line: &str, _| {
        let [first, second] = cards(line)[..] else { unreachable!() };
        format!("Removing {second}, {first} (no {}s)", &first[..1])
    };
    let row = row_of_runs(|deal| printing(edit(&game(deal), "Removing", explaining)));
    assert!(row.contains("(no ") && row.matches("On seed").count() == 1, "{row}");
}

#[test]
fn after_five_doubts_a_row_says_how_many_more_there_are() {
    for (remarks, ending) in
        [(5, "cards."), (6, "There is 1 more doubt."), (9, "There are 4 more doubts.")]
    {
        let banner =
            String::from_iter(('a'..).take(remarks).map(|letter| format!("{letter}: 2c\n")));
        let row = row_of_runs(|deal| printing(format!("{banner}{}", game(deal))));
        assert!(row.ends_with(ending) && row.matches("On seed").count() == 5, "{row}");
    }
}

#[test]
fn lines_that_differ_only_in_their_cards_and_numbers_are_one_doubt() {
    let row = row_of_runs(|deal| {
        let list = ["2c", "Th", "9d"][..1 + deal.seed as usize % 3].join(", ");
        printing(format!("Seed {}, with {list}\n{}", deal.seed, game(deal)))
    });
    assert_eq!(row.matches("On seed").count(), 1, "{row}");
}

#[test]
fn a_stray_far_along_its_line_is_still_quoted() {
    let row = row_of_runs(|deal| printing(format!("{} Tu/Th\n{}", "é".repeat(900), game(deal))));
    assert!(row.contains("in \"...éé") && row.contains("é Tu/Th\""), "{row}");
}

#[test]
fn a_program_whose_result_may_be_wrong_is_not_passed() {
    assert_each(
        "review. ",
        &[
            ("swapped", swapped, "After a win: \"No ganaste.\"."),
            (
                "no else",
                |game| game.replace("removed.", "removed. You lose."),
                "been removed. You lose.\".",
            ),
            (
                "no message",
                |game| with_words(&with_a_running_count(game), "", "You lose"),
                "After a win: \"(0 left)\".",
            ),
            (
                "loses each turn",
                |game| {
                    edit(&game, "There", |line, now| {
                        if now.turn > 1 { format!("You lose\n{line}") } else { line.into() }
                    })
                },
                "It gives a result before the game is over: \"You lose\".",
            ),
            // An ending that only one game has is quoted too.
            (
                "gives up",
                |game| {
                    let game = match game.split_once("Removing 9s, As\nYou win") {
                        Some((before, _)) => format!("{before}Sorry: 9s, As\n"),
                        None => game,
                    };
                    in_german(game) + "Danke."
                },
                "On seed 4973 at chunk size 52: After a win: \"Danke.\".",
            ),
            (
                "wins with two",
                |game| {
                    game.replace(
                        "Sorry, you lose. The remaining cards are 8d, 2s\n",
                        "You win 8d, 2s",
                    )
                },
                "You win [cards]\". A loss should end with",
            ),
        ],
    );
}

#[test]
fn a_class_may_have_phrases_of_its_own() {
    let row = |[win, loss]: [&str; 2], program: super::Program| {
        let phrases = Phrases::from_flags(Some(win), Some(loss), None).unwrap();
        row_with(phrases, |deal| printing(program(game(deal)))).plain()
    };
    let spanish = ["GANASTE", " no  ganaste"];
    assert_eq!(row(spanish, in_spanish), "it: passed");
    for program in [|game| game, swapped] {
        let review = "A win should end with \"ganaste\", and without \"no ganaste\".";
        assert!(row(spanish, program).contains(review));
    }
    assert_eq!(
        row(["你赢了", "你输了"], |game| with_words(&game, "恭喜你赢了啊", "你输了")),
        "it: passed"
    );
}

/// A stray card may happen to be the next that is expected, or make another guess seem to fit.
#[test]
fn no_remark_with_cards_of_the_game_fails_a_right_transcript() {
    let chunk_size = 10.try_into().unwrap();
    for seed in (1..if cfg!(debug_assertions) { 4 } else { 300 }).chain([343, 3073, 4973, 6399]) {
        let deal = Deal { seed, chunk_size };
        let right = game(deal);
        let lines = Vec::from_iter(right.lines());
        let words = right.split([' ', ',', '\n']);
        let named = Vec::from_iter(
            words.filter(|word| word.len() == 2 && word.ends_with(['c', 'd', 'h', 's'])),
        );
        for (at, count) in (0..=lines.len()).flat_map(|at| [(at, 1), (at, 3)]) {
            let near =
                named.iter().cycle().skip(at * named.len() / lines.len() + seed as usize % 5);
            let remark =
                format!("Note: {}.", Vec::from_iter(near.take(count).copied()).join(" & "));
            let text = [&lines[..at], &[&*remark], &lines[at..]].concat().join("\n");
            let verdict = judge(&mut deal.game(), text.as_bytes(), None, &Phrases::default());
            assert!(verdict.is_ok_and(|game| game.is_for_review()), "seed {seed}:\n{text}");
        }
    }
}
