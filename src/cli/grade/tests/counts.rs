//! The phrases that give the number of cards left.

use super::{
    Phrases, Program, assert_each, edit, game, printing, row_of_runs, row_with,
    with_a_german_count, with_a_running_count,
};

/// Each heading's count is in these words, with `{}` for it.
fn counting(game: &str, words: &str) -> String {
    edit(game, "There", |_, now| words.replace("{}", &now.left.to_string()))
}

#[test]
fn a_true_phrase_passes_in_each_of_its_forms() {
    for words in [
        "{} cards left",
        "({} CARDS Remaining)",
        "Cards left: {}",
        "cards remaining :{}.",
        "0{}\n\tcards\u{a0}left",
        "Cards left:\n\x1b[1m{}\x1b[0m",
        "Pairs: 19 Cards left: {}",
        "{} cards left: 3 to a row",
        "{} cards left, 7 cards leftover, v2 cards left, discards left: 7",
    ] {
        assert_eq!(
            row_of_runs(|deal| printing(counting(&game(deal), words))),
            "it: passed",
            "{words}"
        );
    }
    let running = |game: String| {
        edit(&game, "Removing", |line, now| format!("{line}: {} cards left", now.left))
    };
    assert_each("passed", &[("after each pair", running, "")]);
}

#[test]
fn a_false_phrase_is_for_review_wherever_it_stands() {
    assert_each(
        "review. ",
        &[
            (
                "in the ending",
                |game| {
                    game.replace(
                        "Sorry, you lose. The remaining cards are",
                        "You lose with 33 cards left:",
                    )
                },
                "On seed 2 at chunk size 52: It prints \"You lose with 33 cards left: ",
            ),
            (
                "in turn 1",
                |game| {
                    game.replace("Shuffling....", "Shuffling 52 cards").replace("are 52", "are 51")
                },
                "It prints \"There are 51 cards remaining.\" when 52 cards are left.",
            ),
            (
                "10 for fewer",
                |game| {
                    edit(&game, "There", |_, now| {
                        format!("There are {} cards remaining.", now.left.max(10))
                    })
                },
                "It prints \"There are 10 cards remaining.\" when 8 cards are left.",
            ),
            (
                "the count of the turn before",
                |game| {
                    edit(&with_a_running_count(game), "There", |_, now| {
                        format!("{} cards left", now.left_before)
                    })
                },
                "It prints \"52 cards left\" when 18 cards are left.",
            ),
            (
                "before a pair that has not begun",
                |game| {
                    edit(&game, "Removing", |line, now| format!("{} cards left. {line}", now.left))
                },
                "when 52 cards are left.",
            ),
            (
                "beside a true one",
                |game| counting(&game, "Cards left: 33\nCards remaining: {}"),
                "It prints \"Cards left: 33\" when",
            ),
            (
                "too large for a number",
                |game| game + "18446744073709551616 cards left",
                "when 0 cards are left.",
            ),
        ],
    );
}

#[test]
fn a_turn_with_no_phrase_is_for_review() {
    assert_each(
        "review. ",
        &[
            (
                "other words",
                |game| counting(&game, "Left: {}."),
                "Turn 1 starts with \"Left: 52. The first 10 cards are ",
            ),
            (
                "no whole word",
                |game| counting(&game, "n{} cards left"),
                "Print its count as \"52 cards remaining\".",
            ),
            (
                "few cards",
                |game| {
                    edit(
                        &game,
                        "There",
                        |line, now| if now.left > 10 { line.into() } else { "99 left".into() },
                    )
                },
                "Turn 3 starts with ",
            ),
        ],
    );
}

#[test]
fn the_endings_are_quoted_only_if_one_is_in_doubt() {
    let row = row_of_runs(|deal| printing(with_a_german_count(game(deal))));
    assert!(row.starts_with("it: review. On seed 6399 at chunk size 52: Turn 1"), "{row}");
    assert!(row.matches("On seed").count() == 1 && !row.contains("You win"), "{row}");
}

#[test]
fn a_class_may_have_words_of_its_own() {
    let row = |words: &str, program: Program| {
        let phrases = Phrases::from_flags(None, None, Some(words)).unwrap();
        row_with(phrases, |deal| printing(program(game(deal)))).plain()
    };
    assert_eq!(row(" noch {}  KARTEN", with_a_german_count), "it: passed");
    assert_eq!(row("还剩{}张", |game| counting(&game, "我还剩{}张牌")), "it: passed");
    assert_eq!(row("还剩{}张", |game| counting(&game, "还剩 {} 张")), "it: passed");
    assert_eq!(row("Übrig: {}", |game| counting(&game, "übrig: {}, 7 cards left")), "it: passed");
    assert!(row("noch {} Karten", |game| game).contains("Print its count as \"noch 52 Karten\"."));
    let false_ending = row("noch {} Karten", |game| with_a_german_count(game) + "Noch 3 Karten");
    assert!(false_ending.contains("It prints \"Noch 3 Karten\" when 0"), "{false_ending}");
}
