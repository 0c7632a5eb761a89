//! Which programs pass, and what is said of those that fail.

use super::Class;

#[test]
fn right_programs_pass_in_any_words() {
    let programs = [
        ("as ours", "GAME"),
        ("bare cards", "GAME | sed 's/^Removing //; s/^The first.*are //; s/^Sorry.*are //'"),
        (
            "chinese",
            "GAME | sed 's/There are \\(.*\\) cards.*/还剩\\1张牌/; s/You win.*/你赢了/; s/Sorry.*are/你输了/'",
        ),
        ("count last", "GAME | sed '/^There/{h;d;}; /^The first/G'"),
        ("ends with a count", "GAME | sed 's/^You win.*/Left: 0/; s/^Sorry.*/& Left: 1/'"),
        ("german", "GAME | GERMAN; echo Danke."),
        ("logs to stderr", "echo comparing Ac with Ah >&2; GAME; echo Kd >&2"),
        (
            "no last heading",
            "GAME | awk '/^There/ { held = $0; next } /^The first/ { held = held \" \" $0; next } \
             /^Sorry/ { held = \"\" } { print held, $0; held = \"\" }'",
        ),
        ("reads its input", "cat; GAME"),
        ("reminds of the rules", "GAME | sed 's/^The first.*/& (with no pair you lose)/'"),
        ("rules first", "echo 'You win if no card is left, or else you lose.'; GAME"),
        ("waits for its children", "GAME & wait"),
    ];
    let expected = programs.map(|(name, _)| format!("{name}: passed"));
    assert_eq!(Class::new("right", &programs).grade(&[]), (Some(0), expected.into()));
}

/// Each program has a name, its code, and a part of what must be said of it.
#[track_caller]
fn assert_each_fails(test: &str, options: &[&str], faults: &[(&str, &str, &str)]) {
    let programs = Vec::from_iter(faults.iter().map(|&(name, code, _)| (name, code)));
    let (status, rows) = Class::new(test, &programs).grade(options);
    assert_eq!((status, rows.len()), (Some(1), faults.len()));
    for (name, _, cause) in faults {
        let row = rows.iter().find(|row| row.starts_with(&format!("{name}: failed on seed ")));
        assert!(row.is_some_and(|row| row.contains(cause)), "{name}: {rows:#?}");
    }
}

#[test]
fn a_bad_ending_fails_whatever_was_printed_and_a_signal_is_told_from_an_exit_code() {
    let faults = [
        (
            "aborts",
            "GAME; kill -ABRT $$",
            "6399 at chunk size 1. It crashed, with the signal ABRT.",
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
            "seed 0 at chunk size 1. It ended with the exit code 1.",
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
            "loses a win",
            "GAME | sed 's/You win.*/You lose/'",
            "the text after this says \"you lose\"",
        ),
        (
            "no final list",
            "GAME | sed 's/^Sorry.*/You lose/'",
            "2 at chunk size 1. Line 37, turn 8",
        ),
        ("no message", "GAME | grep -v 'You win'", "no message follows its last card"),
        ("on stderr", "GAME >&2", "no cards were found in its stdout. It is empty."),
        ("other deal", "\"$PROJ2\" 7 $2", "of the heading, found 4d. Likely a different deal"),
        (
            "short list is wrong",
            "GAME | sed '$s/are 8d, 2s/are 8d/'",
            "seed 343 at chunk size 1. Line",
        ),
        (
            "wins with two",
            "GAME | sed '$s/.*are .., ..$/You win/'",
            "seed 343 at chunk size 1. Line",
        ),
    ];
    assert_each_fails("transcripts", &[], &faults);
}

/// No one transcript of these can be told from a right one.
#[test]
fn a_program_is_held_to_its_own_wording_of_a_loss() {
    let gives_up = "GAME | sed '/^The first 2/{n;s/Removing/Sorry, so they are/;q;}'";
    let as_a_loss =
        "4973 at chunk size 1. The game is won, but it ends as the loss on seed 2 does.";
    let as_a_win = "at chunk size 1. The game is lost, but it ends as the win on seed 6399 does.";
    let faults = [
        ("gives up", &*format!("{gives_up} | GERMAN; echo Danke."), as_a_loss),
        ("gives up, with a number", &format!("{gives_up} | GERMAN; echo Spiel $1."), as_a_loss),
        ("never wins", "GAME | GERMAN | sed 's/Gewonnen!/Verloren. Übrig:/'", as_a_win),
        ("only thanks", "GAME | grep -v 'You win'; echo Thanks.", as_a_win),
        ("wins with two", "GAME | sed '$s/.*are .., ..$/You win/' | GERMAN", as_a_win),
        (
            "no short list",
            "GAME | sed '$s/are .., ..$/are/' | GERMAN",
            "343 at chunk size 1. The game is lost, but it lacks its last heading or its final list",
        ),
    ];
    assert_each_fails("wording", &[], &faults);
}

#[test]
fn a_run_past_its_time_or_its_output_is_ended() {
    let faults = [
        ("closes its output", "GAME; exec >&-; sleep 60", "It did not end within 1 s."),
        ("deaf", "trap '' TERM; GAME; sleep 60", "It did not end within 1 s."),
        ("never stops", "GAME; exec yes", "It printed over 1 MiB"),
        ("never stops, nor minds", "trap '' PIPE; yes; sleep 60", "It printed over 1 MiB"),
    ];
    assert_each_fails("limits", &["--seconds", "1"], &faults);
}

/// `tail` keeps all of a line. Neither child is over the limit alone.
#[test]
fn a_run_whose_group_holds_too_much_memory_is_ended() {
    let hog = "{ head -c 600000000 /dev/zero; sleep 60; } | tail -n 1";
    let faults = [("hog", &*format!("{hog} & {hog}"), "It held over 1 GiB of memory.")];
    assert_each_fails("memory", &["--seconds", "50"], &faults);
}

/// A program built with `-fsanitize=address` reserves terabytes.
#[test]
fn the_address_space_is_not_limited() {
    let class = Class::new("address space", &[("a", "ulimit -v > \"$ROOT/limit\"; exit 1")]);
    class.grade(&[]);
    let ours = std::process::Command::new("sh").args(["-c", "ulimit -v"]).output().unwrap();
    assert_eq!(std::fs::read(class.0.join("limit")).unwrap(), ours.stdout);
}

#[test]
fn every_program_plays_the_same_75_games() {
    let log = "echo $1 $2 >> \"$ROOT/$(basename \"$0\")\"; GAME";
    let class = Class::new("deals", &[("a", log), ("b", log)]);
    assert_eq!(class.grade(&[]).0, Some(0));
    let [a, b] = ["a", "b"].map(|name| std::fs::read_to_string(class.0.join(name)).unwrap());
    let telling =
        [6399, 2, 4973, 343, 0].map(|seed| [1, 2, 3, 10, 52].map(|n| format!("{seed} {n}")));
    assert!(a == b && a.lines().take(25).eq(telling.as_flattened()));
    let seeds = a.lines().map(|line| line.split(' ').next());
    assert_eq!(
        (a.lines().count(), std::collections::HashSet::<_>::from_iter(seeds).len()),
        (75, 55)
    );
}
