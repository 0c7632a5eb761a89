//! What only a person can judge neither passes nor fails.

use super::Class;

const SPANISH: &str = "sed 's/You win.*/¡Ganaste!/; s/Sorry.*are/No ganaste. Quedan/'";
const SWAPPED: &str = "sed 's/You win.*/No ganaste./; s/Sorry.*are/¡Ganaste! Quedan/'";

/// Puts the number of cards left after each pair, and gives each heading the count of the turn before.
const RUNNING_COUNT: &str = "awk 'BEGIN { left = old = 52 } /^Removing/ { $0 = $0 \" (\" (left -= 2) \" left)\" } \
                             /^There/ { $3 = old; old = left } 1'";

#[test]
fn a_right_program_in_other_words_is_not_failed() {
    let ending = |edit| format!("GAME | sed '{edit}'");
    let cases = [
        ("banner", &*ending("s/You win.*/# # ###/"), "After a win: \"# # ###\"."),
        ("did you", &ending("s/Sorry, you lose/Did you win? No/"), "[cards] Did you win? No. The"),
        ("hope", &ending("/^Sorry/s/$/ Hope you win next time!/"), "A loss should end with"),
        ("tally", &ending("/^You win/s/$/ Games you lost: 0/"), "removed. Games you lost: 0\"."),
        (
            "german",
            "GAME | GERMAN",
            "After a win: \"Gewonnen!\". After a loss: \"Noch 14 Karten. Oben: [cards] Verloren. Übrig: [cards]\".",
        ),
    ];
    assert_eq!(Class::assert_each("other words", &[], "review. ", &cases), Some(3));
}

#[test]
fn a_program_whose_words_or_counts_may_be_wrong_is_not_passed() {
    let gives_up = "GAME | sed '/^The first 2/{n;s/Removing/Sorry, so they are/;q;}'";
    let counts_and_is_silent =
        "GAME | awk '/^Removing/ { $0 = $0 \" (\" 52 - 2 * ++n \" left)\" } !/^You win/'";
    let cases = [
        ("swapped", &*format!("GAME | {SWAPPED}"), "After a win: \"No ganaste.\"."),
        ("no else", "GAME | sed '/^You win/s/$/ You lose./'", "been removed. You lose.\"."),
        ("no message", counts_and_is_silent, "After a win: \"(0 left)\"."),
        ("stale count", &format!("GAME | {RUNNING_COUNT}"), "\"(18 left) There are 52 cards"),
        // Both doubts are given, and an ending that only one game has.
        ("stale in german", &format!("GAME | {RUNNING_COUNT} | GERMAN"), "lose\". In turn 2 the"),
        ("gives up", &format!("{gives_up} | GERMAN; echo Danke."), "\"Gewonnen! Danke. | Danke.\""),
        ("wins with two", "GAME | sed '$s/.*are \\(.., ..\\)$/You win \\1/'", "You win [cards] | "),
    ];
    assert_eq!(Class::assert_each("doubts", &[], "review. ", &cases), Some(3));
}

#[test]
fn a_class_may_have_phrases_of_its_own() {
    let programs = [
        ("english", "GAME"),
        ("right", &format!("GAME | {SPANISH}")),
        ("swapped", &format!("GAME | {SWAPPED}")),
    ];
    let (status, rows) =
        Class::new("spanish", &programs).grade(&["--win", "GANASTE", "--loss", " no  ganaste"]);
    let review = "review. A win should end with \"ganaste\", and without \"no ganaste\".";
    assert_eq!((status, &*rows[1]), (Some(3), "right: passed"));
    assert!(rows[0].contains(review) && rows[2].contains(review), "{rows:#?}");

    let chinese = [("甲", "GAME | sed 's/You win.*/恭喜你赢了啊/; s/Sorry.*are /你输了/'")];
    let graded = Class::new("chinese", &chinese).grade(&["--win", "你赢了", "--loss", "你输了"]);
    assert_eq!(graded, (Some(0), vec!["甲: passed".into()]));
}
