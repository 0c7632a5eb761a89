//! What only a person can judge neither passes nor fails.

use super::{
    Deal, Phrases, assert_each, cards, edit, game, in_german, printing, row_with,
    with_a_running_count, with_words,
};
use crate::cli::solitaire::check::judge;

fn in_spanish(game: String) -> String {
    with_words(&game, "¡Ganaste!", "No ganaste. Quedan")
}

fn swapped(game: String) -> String {
    with_words(&game, "No ganaste.", "¡Ganaste! Quedan")
}

/// Each heading has the count of the turn before.
fn with_a_stale_count(game: String) -> String {
    let game = with_a_running_count(game);
    edit(&game, "There", |_, now| format!("There are {} cards remaining.", now.left_before))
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
                "After a win: \"Gewonnen!\". After a loss: \"Noch 14 Karten. Oben: [cards] Verloren. Übrig: [cards]\".",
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
                "s is no part of the game: \"Removing ",
            ),
            (
                "days",
                |game| format!("CMSC 341, Tu/Th\n{game}"),
                "Th is no part of the game: \"CMSC 341, Tu/Th\".",
            ),
            (
                "extra aces",
                |game| game.replace("Playing....", "Removing Ah, Ad"),
                "is no part of the game: \"Removing Ah, Ad\".",
            ),
            (
                "lower case",
                |game| game.to_lowercase() + "as ever",
                "As is no part of the game: \"as ever\".",
            ),
            (
                "whole deck first",
                |game| {
                    let deck = "cdhs".chars().flat_map(|suit| {
                        "23456789TJQKA".chars().map(move |rank| format!("{rank}{suit} "))
                    });
                    String::from_iter(deck).repeat(12) + "\n" + &game
                },
                "2c is no part of the game",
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
    assert!(row.plain().starts_with("it: review. "), "{}", row.plain());
}

#[test]
fn a_program_whose_counts_may_be_wrong_is_not_passed() {
    assert_each(
        "review. ",
        &[
            (
                "swapped labels",
                |game| {
                    edit(&game, "There", |_, now| {
                        format!("Left: {}. Removed: {}.", 52 - now.left, now.left)
                    })
                },
                "Turn 2 has 18 cards left, but 34 is beside the heading: \"Left: 34. Removed: 18.",
            ),
            (
                "99 for few",
                |game| {
                    edit(
                        &game,
                        "There",
                        |line, now| if now.left > 10 { line.into() } else { "99 left".into() },
                    )
                },
                "Turn 3 has 8 cards left, but 99 is beside the heading",
            ),
            (
                "stale count",
                with_a_stale_count,
                "but 52 is beside the heading: \"There are 52 cards",
            ),
            (
                "running count alone",
                |game| {
                    edit(&with_a_running_count(game), "There", |line, now| {
                        if now.turn > 1 { String::new() } else { line.into() }
                    })
                },
                "but that is not on the heading's own lines: \"(18 left) The first",
            ),
            // Both doubts are given.
            (
                "stale in german",
                |game| with_words(&with_a_stale_count(game), "Sieg", "Aus"),
                "lose\". Turn 2 has",
            ),
        ],
    );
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
                    let given_up = game
                        .split_once("Removing 9s, As\nYou win")
                        .map(|two| format!("{}Sorry: 9s, As\n", two.0));
                    in_german(given_up.unwrap_or(game)) + "Danke."
                },
                "\"Gewonnen! Danke. | Danke.\"",
            ),
            (
                "wins with two",
                |game| {
                    game.replace(
                        "Sorry, you lose. The remaining cards are 8d, 2s\n",
                        "You win 8d, 2s",
                    )
                },
                "You win [cards] | ",
            ),
        ],
    );
}

#[test]
fn a_class_may_have_phrases_of_its_own() {
    let row = |[win, loss]: [&str; 2], program: super::Program| {
        let phrases = Phrases::from_flags(Some(win), Some(loss)).unwrap();
        row_with(phrases, |deal| printing(program(game(deal)))).plain()
    };
    let spanish = ["GANASTE", " no  ganaste"];
    assert_eq!(row(spanish, in_spanish), "it: passed");
    for program in [|game| game, swapped] {
        let review = "review. A win should end with \"ganaste\", and without \"no ganaste\".";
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
        let (lines, words) = (Vec::from_iter(right.lines()), right.split([' ', ',', '\n']));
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
