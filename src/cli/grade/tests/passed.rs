//! Ordinary right programs are passed, and not left for review.

use super::{assert_each, cards, edit, with_a_running_count, with_words, without_the_last_heading};

/// Each list gets its cards from `numbered`, which is given each one's number from 0.
fn numbering(game: &str, numbered: fn(usize, &str) -> String) -> String {
    let list = |line: &str| {
        String::from_iter((0..).zip(cards(line)).map(|(nth, card)| numbered(nth, card)))
    };
    let game = edit(game, "The first", |line, _| list(line));
    edit(&game, "Sorry", |line, _| format!("You lose.\n{}", list(line)))
}

#[test]
fn in_any_form() {
    assert_each(
        "passed",
        &[
            ("as ours", |game| game, ""),
            (
                "bare cards",
                |game| numbering(&game, |_, card| format!("{card} ")).replace("Removing ", ""),
                "",
            ),
            (
                "chinese",
                |game| {
                    let game =
                        edit(&game, "There", |_, now| format!("还剩{} cards left", now.left));
                    edit(&game, "Removing", |line, _| format!("移除{}", cards(line).join("和")))
                },
                "",
            ),
            (
                "pairs run together",
                |game| edit(&game, "Removing", |line, _| cards(line).concat()),
                "",
            ),
            ("lists run together", |game| game.replace(", ", "").replace("Sorryyou", "You"), ""),
            (
                "words that start as cards",
                |game| format!("By Thad, AcAhx, Ac10h and ACAH\n{game}"),
                "",
            ),
            ("no last heading", without_the_last_heading, ""),
            (
                "no break after a heading",
                |game| edit(&game, "The first", |line, _| format!("{line}|")).replace("|\n", " "),
                "",
            ),
            ("parts by a tilde", |game| game.replace(", ", "~"), ""),
            (
                "parts by slashes",
                |game| edit(&game, "Removing", |line, _| format!("/{}/", cards(line).join("/"))),
                "",
            ),
            (
                "rules first",
                |game| format!("You win if no card is left, or else you lose.\n{game}"),
                "",
            ),
        ],
    );
}

#[test]
fn with_any_other_numbers() {
    assert_each(
        "passed",
        &[
            (
                "turn numbers",
                |game| edit(&game, "There", |line, now| format!("Turn {}\n{line}", now.turn)),
                "",
            ),
            (
                "lists from 1",
                |game| numbering(&game, |nth, card| format!("{}.{card} ", nth + 1)),
                "",
            ),
            ("lists from 0", |game| numbering(&game, |nth, card| format!("[{nth}] {card}\n")), ""),
            (
                "numbered pairs",
                |game| {
                    edit(&game, "Removing", |line, _| format!("1.{}", cards(line).join(" 2.")))
                        + "0.5s"
                },
                "",
            ),
            ("running count", with_a_running_count, ""),
            (
                "count last",
                |game| {
                    let game = edit(&game, "The first", |line, now| {
                        format!("{line}\n{} cards left", now.left)
                    });
                    edit(&game, "There", |_, _| String::new())
                },
                "",
            ),
            (
                "end of turn",
                |game| {
                    edit(&game, "There", |line, now| {
                        format!("End of turn {}\n{line}", now.turn - 1)
                    })
                },
                "",
            ),
            (
                "progress bar",
                |game| {
                    edit(&game, "There", |line, now| {
                        format!("{line} [##  ] {}%", 100 - now.left * 100 / 52)
                    })
                },
                "",
            ),
            (
                "numbered log lines",
                |game| {
                    (1..)
                        .zip(game.lines())
                        .map(|(nth, line)| format!("[{nth:03}] {line}\n"))
                        .collect()
                },
                "",
            ),
            (
                "statistics before the result",
                |game| game.replace("Sorry", "19 pairs, 317 comparisons\nSorry"),
                "",
            ),
            ("statistics", |game| game + "19 pairs, 317 comparisons\n", ""),
            (
                "statistics before the list",
                |game| with_words(&game, "You win", "You lose.\n317 comparisons\n"),
                "",
            ),
        ],
    );
}

#[test]
fn with_english_words_that_are_spelled_unlike_its_aces() {
    assert_each(
        "passed",
        &[
            ("as", |game| game.replace("Removing", "Removing, as they match,"), ""),
            (
                "capitals",
                |game| game.to_uppercase().replace("REMOVING", "Ah! As a pair:"),
                "It writes AC for Ac.",
            ),
        ],
    );
}
