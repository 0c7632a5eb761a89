//! Which programs pass, and what is said of those that fail.

use super::{Class, assert_each_fails};

#[test]
fn right_programs_pass_in_any_form() {
    let programs = [
        ("as ours", "GAME"),
        (
            "bare cards",
            "GAME | sed 's/^Removing //; s/^The first.*are //; s/The remaining.*are //'",
        ),
        (
            "chinese",
            "GAME | sed 's/There are \\(.*\\) cards.*/还剩\\1张牌/; s/Removing \\(..\\), /移除\\1和/'",
        ),
        ("count last", "GAME | sed '/^There/{h;d;}; /^The first/G'"),
        ("floods stderr", "GAME; [ $1$2 != 21 ] || yes SUMMARY: | head -c 30000000 >&2"),
        ("logs to stderr", "echo comparing Ac with Ah >&2; GAME; echo Kd >&2"),
        (
            "no last heading",
            "GAME | awk '/^There/ { held = $0; next } /^The first/ { held = held \" \" $0; next } \
             /^Sorry/ { held = \"\" } { print held, $0; held = \"\" }'",
        ),
        ("numbers its cards", "GAME | sed '/^Removing/s/ \\(..\\), / 1.\\1 2./'; echo 0.5s"),
        ("parts by a tilde", "GAME | sed 's/, /~/g'"),
        ("parts by slashes", "GAME | sed '/^Removing/s| \\(..\\), \\(..\\)| /\\1/\\2/|'"),
        ("reads its input", "cat; GAME"),
        ("reminds of the rules", "GAME | sed 's/^The first.*/& (with no pair you lose)/'"),
        ("rules first", "echo 'You win if no card is left, or else you lose.'; GAME"),
        ("waits for its children", "GAME & wait"),
    ];
    let expected = programs.map(|(name, _)| format!("{name}: passed"));
    assert_eq!(Class::new("right", &programs).grade(&[]), (Some(0), expected.into()));
}

#[test]
fn a_bad_ending_fails_whatever_was_printed_and_a_signal_is_told_from_an_exit_code() {
    let faults = [
        (
            "aborts",
            "GAME; kill -ABRT $$",
            "6399 at chunk size 52. It crashed, with the signal ABRT.",
        ),
        ("crashes", "GAME; kill -SEGV $$", "It crashed, with the signal SEGV."),
        ("crashes at 3", "GAME; [ $2 != 3 ] || kill -SEGV $$", "6399 at chunk size 3. It crashed"),
        ("crashes at 5", "GAME; [ $2 != 5 ] || kill -SEGV $$", "at chunk size 5. It crashed"),
        ("crashes at 7", "GAME; [ $2 != 7 ] || kill -SEGV $$", "at chunk size 7. It crashed"),
        ("crashes at 52", "GAME; [ $2 != 52 ] || kill -SEGV $$", "at chunk size 52. It crashed"),
        ("ends its group", "GAME; kill 0", "It crashed, with the signal 15."),
        ("exits with 124", "GAME; exit 124", "It ended with the exit code 124."),
        ("exits with 139", "GAME; exit 139", "It ended with the exit code 139."),
        (
            "refuses 0",
            "[ $1 != 0 ] && GAME",
            "seed 0 at chunk size 52. It ended with the exit code 1.",
        ),
        ("will not start", "exec /nowhere", "could not be started on this machine, or ended"),
    ];
    assert_each_fails("endings", &[], &faults);
}

#[test]
fn a_wrong_transcript_fails_with_the_checkers_words() {
    let faults = [
        (
            "always 52",
            "GAME | sed 's/are [0-9]* cards r/are 52 cards r/'",
            "turn 2: the cards agree, but the number",
        ),
        (
            "no final list",
            "GAME | sed 's/^Sorry.*/You lose/'",
            "2 at chunk size 52. Line 37, turn 8",
        ),
        // Above 2²⁴ a `float` rounds, and the largest seed becomes 2³¹.
        (
            "float seed",
            "\"$PROJ2\" $(($1 > 16777216 ? ($1 + 64) / 128 * 128 : $1)) $2",
            "2147483647 at",
        ),
        (
            "ten turns",
            "GAME | awk '/^There/ && ++turn > 10 { print \"You lose\"; exit } 1'",
            "seed 3073 at",
        ),
        (
            "no short list",
            "GAME | sed '$s/are .., ..$/are/'",
            "343 at chunk size 52. The game is lost, but it lacks its last heading or its final list",
        ),
        ("wrong after a review", "GAME | GERMAN; [ $1 != 144 ]", "seed 144 at"),
        ("on stderr", "GAME >&2", "no cards were found in its stdout. It is empty."),
        ("other deal", "\"$PROJ2\" 7 $2", "of the heading, found 4d. Likely a different deal"),
        (
            "short list is wrong",
            "GAME | sed '$s/are 8d, 2s/are 8d/'",
            "343 at chunk size 52. Line 42, turn 7: expected 2s as card 2 of those left, found no \
             more cards. Likely a loop that stops one short",
        ),
        ("wins with two", "GAME | sed '$s/.*are .., ..$/You win/'", "seed 343 at chunk size 52."),
    ];
    assert_each_fails("transcripts", &[], &faults);
}

#[test]
fn a_failure_says_where_to_look() {
    let drops_a_card = |size| format!("[ $2 = {size} ] || exec GAME; \"$PROJ2\" 7 $2");
    let gives_up = "GAME | sed '/^The first 2 cards are 9s/{s/.*are/You lose, with/;q;}'";
    let sanitizer = "echo 'SUMMARY: AddressSanitizer: heap-use-after-free list.h:7' >&2; \
                     yes 'Shadow bytes' | head -n 20000 >&2; exit 1";
    let in_the_list = ". This deal passed at chunk size 52, so look at the list.";
    let faults = [
        ("drops a card at 1", &*drops_a_card(1), in_the_list),
        ("drops a card at 7", &drops_a_card(7), in_the_list),
        ("gives up", gives_up, "found no more cards. The run stops early"),
        (
            "overflows",
            sanitizer,
            "1. Its stderr says \"SUMMARY: AddressSanitizer: heap-use-after-free list.h:7\".",
        ),
        (
            "refuses",
            "printf 'bad\\n\\033seed\\n' >&2; exit 2",
            "2. Its stderr says \"bad \\u{1b}seed\".",
        ),
        (
            "says how",
            "echo 'Usage: Proj2 SEED' >&2",
            "It is empty. Its stderr says \"Usage: Proj2 SEED\".",
        ),
        ("talks", "seq 1 9999 >&2; kill -SEGV $$", "SEGV. Its stderr says \"... 9940 9941 "),
    ];
    assert_each_fails("where", &[], &faults);
}

#[test]
fn every_program_plays_the_same_77_games() {
    let log = "echo $1 $2 >> \"$ROOT/$(basename \"$0\")\"; GAME";
    let class = Class::new("deals", &[("a", log), ("b", log)]);
    assert_eq!(class.grade(&[]).0, Some(0));
    let [a, b] = ["a", "b"].map(|name| std::fs::read_to_string(class.0.join(name)).unwrap());
    let telling =
        [6399, 2, 4973, 343, 0].map(|seed| [52, 1, 2, 3, 10].map(|n| format!("{seed} {n}")));
    assert!(a == b && a.lines().take(25).eq(telling.as_flattened()));
    let seeds = a.lines().map(|line| line.split(' ').next());
    assert_eq!(
        (a.lines().count(), std::collections::HashSet::<_>::from_iter(seeds).len()),
        (77, 57)
    );
}
