//! `Proj2 --check`, on transcripts as people save them.

use std::io::Write;
use std::process::Stdio;

use crate::support::{assert_refused, command, stdout, text, utf16, with_input};

const LOSS: &str = include_str!("../data/solitaire/11.txt");
const WIN: &str = include_str!("../data/solitaire/6399.txt");

fn verdict(seed: i32, transcript: impl AsRef<[u8]>) -> (Option<i32>, String) {
    let output = with_input(&format!("Proj2 {seed} 10 --check -"), transcript.as_ref());
    assert_eq!(text(&output.stderr), "");
    (output.status.code(), text(&output.stdout).into())
}

/// Each leaves the cards as they are.
fn other_forms(game: &str) -> Vec<Vec<u8>> {
    let swap_removal = |line: &str| match line.strip_prefix("Removing ") {
        Some(pair) => format!("({}-{})\n", &pair[4..], &pair[..2]),
        None => format!("{line}\n"),
    };
    let number_removal = |line: &str| match line.strip_prefix("Removing ") {
        Some(pair) => format!("1.{} 2.{}\n", &pair[..2], &pair[4..]),
        None => format!("{line}\n"),
    };
    let prompt = "\x1b]0;jd@lab: ~/2d\x07\x1b[01;32mjd@lab\x1b[00m:~/2d$";
    let forms = [
        game.replace("Removing", "AH, as I said, dropping").replace("cards are", "ad hoc:"),
        game.to_uppercase(),
        game.to_lowercase(),
        ["c", "d", "h", "s"].iter().fold(game.into(), |game: String, suit| {
            game.replace(&format!(" T{suit}"), &format!(" 10{suit}"))
        }),
        game.replace('\n', "\r\n"),
        game.replace('\n', "\r"),
        game.replace('\n', "\n\n"),
        game.replace(", ", ",\n    "),
        game.replace(", ", "\x1b[0m,\x1b[31m"),
        game.lines().map(swap_removal).collect(),
        format!("\u{feff}{game}"),
        format!("CMSC 341 Project 2, section 0101\n=====\n{game}"),
        format!("Script started\n{prompt} ./Proj2 11 10\n{game}real 0m0.2s\n{prompt} exit\n"),
        format!("{prompt} ./Proj2 11 10 > jd.txt\r{}", game.replace('\n', "\r")),
        format!("jd@mac 2d % ./Proj2 11 10\n{game}[jd@lab 2d]$ exit\n"),
        format!("Running \"/home/jd/2d/Proj2\" in C:/Users/jd\n{game}Finished in 2s\n"),
        format!("PS C:\\Users\\jd\\proj2> .\\Proj2.exe 6399 10\r\n{game}PS C:\\Users\\jd\\proj2>"),
        format!("(base) PS C:\\my jd work\\2d> .\\2d\\Proj2.exe | tee jd.txt\n{game}"),
        format!("C:\\Users\\jd>Proj2 11 10 > 2d.txt\n{}C:\\Users\\jd>", game.trim_end()),
        format!("PS /home/my jd work> ./Proj2\n{}PS C:\\jd>", game.trim_end()),
        format!(
            "Username: LAB\\jd\n{game}C:\\jd smith\\2d\\Proj2.exe (process 7) exited. \\\\lab\\jd"
        ),
        game.replace(", ", "\\"),
        game.replace(", ", "/"),
        game.replace(", ", "~"),
        game.replace("Removing ", "移除").replace(", ", "和"),
        game.replace(", ", "와 ").replace("Removing", "Thé, Ac\u{301}, Acи, Kd_:"),
        game.replace("Removing", "Pair @ # 1:"),
        game.replace("Removing", "Found in"),
        game.lines().map(number_removal).collect(),
    ];
    let latin1 = [b"Ren\xe9e's run\n", game.as_bytes()].concat();
    forms.into_iter().map(String::into_bytes).chain([latin1]).collect()
}

#[test]
fn our_own_transcripts_agree() {
    for seed in [-5, 0, 2, 11, 343, 1234, 4973, 6399] {
        let said = stdout(&format!("Proj2 {seed} 3 --check tests/data/solitaire/{seed}.txt"));
        assert!(said.starts_with("The cards agree") && said.lines().count() == 1, "{said}");
    }
    assert_eq!(verdict(11, LOSS), (Some(0), "The cards agree: a loss in turn 5.\n".into()));
}

#[test]
fn the_wording_is_the_programs_own() {
    for (seed, game) in [(11, LOSS), (6399, WIN)] {
        for form in other_forms(game) {
            assert_eq!(verdict(seed, &form), verdict(seed, game), "{}", form.escape_ascii());
        }
    }
}

#[test]
fn a_wrong_run_is_wrong_in_every_form() {
    for form in other_forms(&WIN.replace("Removing 9s, 5s\n", "")) {
        let (status, said) = verdict(6399, &form);
        assert_eq!(status, Some(1));
        assert!(said.contains("expected the removal of 9s and 5s"), "{said}");
    }
}

#[test]
fn a_prompt_may_run_on_from_the_last_card() {
    let game = LOSS.trim_end();
    for prompt in [
        "user@laptop:~/proj2$ ",
        "jd@lab:~/2d$ exit\nScript done\n",
        "[user@linux1 proj2]$ ",
        "first.last@mac proj2 % ",
        "\x1b[01;32muser@laptop\x1b[00m:~$ ",
        "bash-5.1$ ",
        "linux1[5]% ",
        "$ ",
    ] {
        for game in
            [game.into(), game.to_uppercase(), game.replace(", ", ","), game.replace(", ", "\n")]
        {
            assert_eq!(verdict(11, format!("{game}{prompt}")), verdict(11, LOSS), "{game}{prompt}");
        }
    }
    // A user's initials do not stand in for a card that is missing.
    let game = stdout("Proj2 3 10");
    assert_eq!(verdict(3, game.replace("7s, Qd\n", "7s, Qduser@laptop:~/proj2$")).0, Some(0));
    assert_eq!(verdict(3, game.replace("7s, Qd\n", "7s\nqdoe@laptop:~/proj2$")).0, Some(1));
}

/// What is said after the line that places the difference.
fn hint(seed: i32, transcript: &str) -> String {
    let (status, said) = verdict(seed, transcript);
    assert_eq!(status, Some(1), "{transcript}");
    said.split_once('\n').unwrap().1.into()
}

#[test]
fn a_hint_is_given_only_when_the_file_bears_it_out() {
    let game = stdout("Proj2 3 10");
    let (short, stray) = ("Likely a loop that stops one short", "every card in the text counts");
    let last_heading = "The first 10 cards are 2h, Jc, As, 4d, 2s, Qh, 2d, 5h, Jd, 8s\nSorry";
    let first_heading = "9c, 8h, Jh, 2h, Jc, As, 4d, 2s, Qh, 2d\n";
    for (old, new, expected) in [
        ("Qh, 2d\nPlaying", "Qh\nPlaying", short),
        ("7s, Qd\n", "7s\n", short),
        ("Jd, 8s\n", "Jd\n", short),
        // None of these bears out any hint.
        ("3c, 7s, Qd\n", "\n", ""),
        (first_heading, "9c, 8h, Jh, 2h, Jc\n", ""),
        (first_heading, "8h, 9c, Jh, 2h, Jc, As, 4d, 2s, Qh, 2d\n", ""),
        (first_heading, "\n", ""),
        ("Removing 8c, 9c\n", "", ""),
        (&game[game.find(last_heading).unwrap() + last_heading.len()..], "", ""),
    ] {
        let said = hint(3, &game.replace(old, new));
        assert!(said.contains(expected) && said.is_empty() == expected.is_empty(), "{new}: {said}");
    }
    // A banner is no other deal, even if the run goes wrong later.
    assert!(hint(3, &format!("2h\n{}", game.replace("Removing 9h, 9s", ""))).contains(stray));
}

#[test]
fn a_loss_with_ten_cards_or_fewer_can_pass_without_its_final_list() {
    let without_list = |seed| {
        let game = stdout(&format!("Proj2 {seed} 10"));
        verdict(seed, &game[..game.find("The remaining").unwrap()]).0
    };
    assert_eq!([11, 3].map(without_list), [Some(0), Some(1)]);
}

/// A list that stops one short explains only the first file, but both are wrong.
#[test]
fn the_verdict_does_not_depend_on_a_hint() {
    let short = LOSS.trim_end().strip_suffix(", 3h").unwrap();
    assert!(hint(11, short).starts_with("Likely a loop that stops one short"));
    assert!(!hint(11, &format!("Tu/Th\n{short}")).contains("one short"));
}

#[test]
fn a_lost_game_may_have_stray_cards_and_leave_out_its_last_heading() {
    let heading = "The first 10 cards are 7c, 3d, Qh, Tc, Jd, 4h, 2c, 6s, Qc, 3h\n";
    let transcript = format!("Tu/Th\n{}The first card is 7c.", LOSS.replace(heading, ""));
    assert_eq!(verdict(11, transcript).0, Some(3));
}

#[test]
fn a_lost_game_may_leave_out_its_last_heading() {
    let heading = "The first 10 cards are 7c, 3d, Qh, Tc, Jd, 4h, 2c, 6s, Qc, 3h\n";
    assert!(LOSS.contains(heading));
    assert_eq!(verdict(11, LOSS.replace(heading, "")), verdict(11, LOSS));
}

#[test]
fn the_first_difference_is_placed_and_described() {
    let cut_short = &LOSS[..LOSS.find("Removing 4c").unwrap()];
    let wrong_pair = "Line 7, turn 1: expected the removal of 6h and 8h, found 6h and 9h.\n";
    for (transcript, expected) in [
        (&*LOSS.replace("Removing 6h, 8h", "Removing 6h, 9h"), wrong_pair),
        (&LOSS.replace("Removing 6h, 8h", "Removing 6h, 9h").replace('\n', "\r\n"), wrong_pair),
        (&LOSS.replace("Removing 6h, 8h", "Removing 6h, 9h").replace('\n', "\r"), wrong_pair),
        (
            &LOSS.replace("7h, Th, 7c", "7h, 7c, Th"),
            "Line 21, turn 2: expected Th as card 2 at the start of the turn, found 7c.\n",
        ),
        (
            cut_short,
            "Line 27, turn 3: expected the removal of 4c and 3c, found no more cards.\n\
             The run stops early: it crashed, gave up, or was not all saved.\n",
        ),
    ] {
        assert_eq!(verdict(11, transcript), (Some(1), expected.into()));
    }
}

#[test]
fn a_file_with_no_cards_or_over_the_limit_is_refused() {
    let check = |file: &[u8]| with_input("Proj2 11 10 --check -", file);
    let symbols = "The first cards are 7♥, 2♦, A♦\nFinished in 2s\n".as_bytes();
    let strays = "By JD, section 3C\n7♥ 2♦ A♦\n2s 3d 4h 5c\n".as_bytes();
    for file in [&b""[..], b"Segmentation fault, as ever\n", &utf16(LOSS), symbols, strays] {
        assert_refused(&check(file), "no cards were found");
        assert_eq!(text(&check(file).stderr).contains("saved as UTF-8"), file == utf16(LOSS));
    }
    assert_refused(&check(&utf16(LOSS)[2..]), "saved as UTF-8");
    assert_refused(&check(b"\r\n"), "It is empty");
    assert_refused(
        &check(b"Shuffling....\nSegmentation fault\n"),
        "It is too short to hold a game\n",
    );
    for file in [symbols, "two of hearts, ".repeat(52).as_bytes()] {
        assert_refused(&check(file), "Cards are written as in Th or 10h");
    }
    let padded = |len: usize| LOSS.to_owned() + &" ".repeat(len - LOSS.len());
    assert_eq!(verdict(11, padded(1 << 20)).0, Some(0));
    let cause = "over the limit of 1 MiB. The program likely has a loop that never ends";
    assert_refused(&check(padded((1 << 20) + 1).as_bytes()), cause);
}

#[test]
fn a_few_cards_are_still_judged_if_they_are_right_or_a_whole_heading() {
    assert!(verdict(11, "7h, 2d").1.contains("The run stops early"));
    assert!(verdict(11, "2c 3c 4c 5c 6c 7c 8c As Ad Ah").1.contains("a different deal"));
}

#[test]
fn a_game_that_stops_after_a_turn_is_told_so() {
    let before = |text| &LOSS[..LOSS.find(text).unwrap()];
    let after_one = "7h Th 7c 3d Qh Tc Jd 4h 7s 7d 2c 6s Qd 4c 2s 2h 3c 8d Qc 3h Td Ts";
    let after_two = "7c 3d Qh Tc Jd 4h 2c 6s Qd 4c 3c 8d Qc 3h";
    for (turn, transcript) in [
        (1, before("There are 22").to_owned() + "You lose, as ever."),
        (1, before("Removing 7h").to_owned()),
        (1, before("There are 22").to_owned() + "You lose, as these are left: " + after_one),
        (1, before("Removing 7h").to_owned() + after_one),
        (2, before("There are 14").to_owned() + after_two),
    ] {
        let (status, said) = verdict(11, &transcript);
        let hint = format!("Likely a game that stops after turn {turn}: turns go on until");
        assert!(status == Some(1) && said.contains(&hint), "{transcript}\n{said}");
    }
}

#[test]
fn a_heading_that_runs_on_is_blamed_and_not_the_step_after_it() {
    let (win, loss) = (stdout("Proj2 6399 10"), stdout("Proj2 2 10"));
    let ends = |line, turn, count, card| {
        format!(
            "Line {line}, turn {turn}: expected only {count} cards at the start of the turn, found {card} too.\n"
        )
    };
    for (seed, transcript, expected) in [
        (2, loss.replace("Ac, Kd\n", "Ac, Kd, Qc\n"), ends(37, 8, 10, "Qc")),
        (2, loss.replace("Ac, Kd\n", "Ac, Kd,\nQc, Jd, 9s\n"), ends(38, 8, 10, "Qc")),
        (6399, win.replace("4s, Jd, 9s\n", "4s, Jd, 9s, 5s, 8d\n"), ends(30, 3, 8, "5s")),
        (6399, win.replace("4s, Jd, 9s\n", "4s, Jd, 9s, 2c, 2c\n"), ends(30, 3, 8, "2c")),
        (
            6399,
            win.replace("3s, 4s, Jd\n", "3s, 4s, Jd, 8d, 3s, 4s, Jd, 8d, 3s\n"),
            ends(34, 4, 4, "8d"),
        ),
        (11, LOSS.replace("Qc, 3h\nSorry", "Qc, 3h, 7c\nSorry"), ends(33, 5, 10, "7c")),
    ] {
        assert_eq!(verdict(seed, &transcript), (Some(1), expected));
    }
    // A wrong removal is no part of the heading, even with its cards on the heading's line.
    for wrong in ["4s, Jd, 9s\nRemoving 5s, 8d\n", "4s, Jd, 9s. Removing 5s, 8d\n"] {
        let (_, said) = verdict(6399, win.replace("4s, Jd, 9s\nRemoving 6c, 6s\n", wrong));
        assert!(said.contains("expected the removal of 6c and 6s, found 5s and 8d"), "{said}");
    }
}

#[test]
fn a_wrong_count_is_quoted() {
    let said = |count: &str| verdict(6399, WIN.replace("There are 18", count)).1;
    let wrong = "Line 23, turn 2: the cards agree, but the number of cards left, 18, is not at \
                 the start of the turn, which has";
    assert_eq!(said("There are 35"), format!("{wrong} 35, 10.\n"));
    assert_eq!(said("1 2 3 4 5 6 7"), format!("{wrong} 1, 2, 3, 4, 5, 6 and more.\n"));
}

#[test]
fn giving_up_with_two_matching_cards_is_for_review() {
    let game = stdout("Proj2 4973 10");
    let cards = &game[..game.find("Removing 9s, As").unwrap()];
    let (status, said) = verdict(4973, format!("{cards}You lose. Left are 9s, As\nThanks."));
    assert!(status == Some(3) && said.contains("After a win: \"Thanks.\"."), "{said}");
}

#[test]
fn the_right_game_among_stray_cards_is_for_review() {
    for (transcript, card, line) in [
        (LOSS.replace("9h, 9d", "9h, 9d (both are 9s)"), "9s", "Removing 9h, 9d (both are 9s)"),
        (format!("Project 2, done in 2h\n{LOSS}"), "2h", "Project 2, done in 2h"),
        (format!("{LOSS}2c"), "2c", "2c"),
        (format!("{LOSS}As you see"), "As", "As you see"),
    ] {
        let advice = "Print only the game's cards.";
        let review = format!("For review: \"{card}\" looks like a card, in \"{line}\". {advice}\n");
        assert_eq!(verdict(11, transcript), (Some(3), verdict(11, LOSS).1 + &review));
    }
}

#[test]
fn the_two_phrases_may_be_given() {
    let german = LOSS.replace("Sorry, you lose", "Verloren");
    let output =
        with_input("Proj2 11 10 --check - --win Gewonnen --loss verloren", german.as_bytes());
    assert_eq!((output.status.code(), verdict(11, german).0), (Some(0), Some(3)));
    assert_refused(&with_input("Proj2 11 10 --check - --win Ja", b""), "come together");
    assert_refused(&with_input("Proj2 11 10 --win Ja --loss Nein", b""), "need --check");
}

#[test]
fn the_words_for_the_count_may_be_given() {
    let check = |words: &str, transcript: &str| {
        std::fs::write(format!("{}/count.txt", env!("CARGO_TARGET_TMPDIR")), transcript).unwrap();
        let mut command = command("Proj2 11 10 --check count.txt --count");
        command.arg(words).current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap()
    };
    let german = LOSS.replace("There are", "Noch").replace("cards remaining", "Karten");
    assert_eq!(check("noch {} Karten", &german).status.code(), Some(0));
    assert_eq!(verdict(11, &german).0, Some(3));
    assert_refused(&check("Karten", LOSS), "--count needs one {} for the number");
    assert_refused(&check("{} von {}", LOSS), "--count needs one {} for the number");
    assert_refused(&check(" {} ", LOSS), "--count needs words beside its {}");
    assert_refused(&check("{}x", LOSS), "--count needs its {} to be a whole word");
    assert_refused(&with_input("Proj2 11 10 --count n={}", b""), "--count needs --check");
}

#[test]
fn each_different_doubt_gets_a_line_up_to_five() {
    let remarks =
        String::from_iter(('a'..='g').map(|letter| format!("{letter} 2c\n{letter} 3d\n")));
    let (status, said) = verdict(11, format!("{remarks}{LOSS}"));
    assert_eq!((status, said.matches("\nFor review: ").count()), (Some(3), 5));
    assert!(said.contains("\"e 2c\"") && said.ends_with("\nThere are 2 more doubts.\n"), "{said}");
}

#[test]
fn a_game_that_is_lost_in_its_first_turn_has_all_its_text_as_its_ending() {
    let game = stdout("Proj2 97810113 10");
    let agreed = (Some(0), "The cards agree: a loss in turn 1.\n".to_owned());
    assert_eq!(verdict(97_810_113, &game), agreed);
    assert_eq!(verdict(97_810_113, game.lines().last().unwrap()), agreed);
    assert_eq!(verdict(97_810_113, format!("You win with no cards left.\n{game}")).0, Some(3));
}

#[test]
fn a_different_deal_may_come_from_the_decks_order() {
    let said = hint(11, &stdout("Proj2 12 10"));
    assert!(said.contains("the seed") && said.contains("the deck's order, which is 2c to Ac"));
}

#[test]
fn the_count_must_stand_between_the_cards_on_either_side_of_its_heading() {
    let count = "There are 4 cards remaining.\n";
    let without = WIN.replace(count, "").replace("The first 4", "The first");
    let missing =
        "the cards agree, but the number of cards left, 4, is not at the start of the turn";
    let with = |anchor: &str, text: &str| without.replace(anchor, &format!("{anchor}{text}"));
    for text in ["4", "(4)", "n=04,", "4left", "剩4张", "Four", "\x1b[1m4\x1b[0m", "as 4"] {
        for anchor in ["Removing 9s, 5s\n", "are 8d,", "8d, 3s, 4s, Jd"] {
            let (status, said) = verdict(6399, with(anchor, &format!(" {text} ")));
            assert!(
                status == Some(3) && said.contains("as \"4 cards remaining\""),
                "{text}: {said}"
            );
        }
    }
    for anchor in ["Removing 9s, 5s\n", "are 8d,", "8d, 3s, 4s, Jd", "3s, 4s, Jd\nRemoving"] {
        assert_eq!(verdict(6399, with(anchor, " 4 cards left ")), verdict(6399, WIN));
    }
    // The count is found, but the phrase says 0.
    assert_eq!(verdict(6399, with("are 8d,", " 4.0 cards left ")).0, Some(3));
    for (wrong, numbers) in [
        (without.clone(), ""),
        (with("Removing 9s,", " 4 "), ""),
        (with("Jd\nRemoving 3s,", " 4 "), ""),
        (with("Removing 9s, 5s", " 40 14 twenty-four \x1b[4m"), ", which has 40, 14, 24"),
    ] {
        let (status, said) = verdict(6399, &wrong);
        let ending = format!("{missing}{numbers}.\n");
        assert!(status == Some(1) && said.ends_with(&ending), "{wrong}{said}");
    }
    assert_eq!(verdict(6399, WIN.replace("are 52", "are fifty-two")).0, Some(3));
    let expected = "Line 3, turn 1: the cards agree, but the number of cards left, 52, is not";
    assert!(verdict(11, LOSS.replace("are 52", "are fifty")).1.starts_with(expected));
}

#[test]
fn a_running_count_does_not_hide_a_wrong_heading() {
    let running = WIN.replace("Removing 9s, 5s", "Removing 9s, 5s (4 left)");
    assert_eq!(verdict(6399, &running), verdict(6399, WIN));
    let stale = running.replace("There are 4", "There are 8").replace("first 4", "first");
    let expected = "The cards agree: a win in turn 4.\nFor review: It prints \"There are 8 cards \
                    remaining.\" when 4 cards are left. Print the true number.\n";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(verdict(6399, stale.replace('\n', line_end)), (Some(3), expected.into()));
    }
    // A later failure outranks it.
    let earlier = WIN.replace("\nThere are 18", " 18\nThere are many");
    assert_eq!(verdict(6399, &earlier).0, Some(3));
    assert_eq!(verdict(6399, earlier.replace(" 4 cards", " few")).0, Some(1));
}

#[test]
fn an_ending_passes_by_its_phrase_and_any_other_is_quoted_for_review() {
    let cards = &WIN[..WIN.find("\nYou win").unwrap()];
    for (ending, quoted) in [
        ("\nYou win, you loser", None),
        (". YOU\n \x1b[1mWON", None),
        ("\n恭喜you win了", None),
        ("\nGagné", Some("Gagné")),
        (" 🎉\x07", Some("🎉\\u{7}")),
        ("\n# # #\n## ##", Some("# # # ## ##")),
        ("", Some("")),
        ("\njd@lab:~$ echo you win\n", Some("")),
        ("\nYou lose", Some("You lose")),
        ("\nYou win!\nGames you lost: 0", Some("You win! Games you lost: 0")),
    ] {
        let wanted = "A win should end with \"you win\", and without \"you lose\".";
        let review =
            quoted.map(|words| format!("For review: After a win: \"{words}\". {wanted}\n"));
        let status = Some(if review.is_some() { 3 } else { 0 });
        let said = format!("The cards agree: a win in turn 4.\n{}", review.unwrap_or_default());
        assert_eq!(verdict(6399, format!("You lose if stuck.\n{cards}{ending}")), (status, said));
    }
    for (words, status) in [
        ("'you lost'", 0),
        ("You won't win, you lose", 0),
        ("Thank you, win or not, you lose", 0),
        ("You win", 3),
        ("You lose. Hope you win next time!", 3),
        ("Did you win? No", 3),
        ("", 3),
    ] {
        assert_eq!(verdict(11, LOSS.replace("Sorry, you lose", words)).0, Some(status), "{words}");
    }
}

#[test]
fn the_exit_code_is_the_verdict_even_if_the_reader_has_closed_the_pipe() {
    let wrong = [WIN.replace("Removing 9s, 5s", ""), WIN.replace("You win", "You lose")];
    for (transcript, status) in [(WIN, 0), (&wrong[0], 1), (&wrong[1], 3)] {
        let mut child = command("Proj2 6399 10 --check -").stdin(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(transcript.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(status), ""));
    }
}
