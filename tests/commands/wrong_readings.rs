//! Programs that misread the assignment, and what `Proj2 --check` says of them.

use std::fmt::Write;

use crate::support::{rows, stdout, text, with_input};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reading {
    Right,
    /// The last card is never compared with the first.
    NoWrap,
    /// After a removal, the card before the pair is compared again.
    StepBack,
    /// Whichever cards are last and first after the scan are compared.
    EndsAfterScan,
    SuitsOnly,
    /// `random() % (size - 1)`, so that no card may stay where it is.
    ShortBound,
    /// `random() % 52` every time.
    WholeDeckBound,
}

/// glibc's `random()`, for seeds from 1 to 2³¹ - 2.
fn random_numbers(seed: u32) -> impl Iterator<Item = usize> {
    let mut r = vec![seed];
    for i in 1..344 + 52 {
        r.push(match i {
            ..31 => (u64::from(r[i - 1]) * 16807 % 0x7fff_ffff) as u32,
            31..34 => r[i - 31],
            _ => r[i - 31].wrapping_add(r[i - 3]),
        });
    }
    r.into_iter().skip(344).map(|number| number as usize >> 1)
}

fn deal(seed: u32, reading: Reading) -> Vec<String> {
    let suit = |suit| "23456789TJQKA".chars().map(move |rank| format!("{rank}{suit}"));
    let mut cards: Vec<String> = "cdhs".chars().flat_map(suit).collect();
    for (size, number) in (2..=52).rev().zip(random_numbers(seed)) {
        let bound = match reading {
            Reading::ShortBound => size - 1,
            Reading::WholeDeckBound => 52,
            _ => size,
        };
        cards.swap(number % bound, size - 1);
    }
    cards
}

/// A student's transcript, in a student's words.
fn play(seed: u32, reading: Reading) -> String {
    let (mut cards, mut out) = (deal(seed, reading), String::new());
    loop {
        let (count, mut at) = (cards.len(), 0);
        writeln!(out, "{count} cards left, starting {}", cards[..count.min(10)].join(" ")).unwrap();
        let mut take = |cards: &mut Vec<String>, at: usize| {
            let pair = [cards[at].clone(), cards[(at + 1) % cards.len()].clone()];
            let letters = pair[0].chars().zip(pair[1].chars());
            let goes =
                letters.skip(usize::from(reading == Reading::SuitsOnly)).any(|(a, b)| a == b);
            if goes {
                writeln!(out, "Took {} with {}", pair[0], pair[1]).unwrap();
                cards.retain(|card| !pair.contains(card));
            }
            goes
        };
        let stops_short = matches!(reading, Reading::NoWrap | Reading::EndsAfterScan);
        while at + usize::from(stops_short) < cards.len() {
            let was_last = at == cards.len() - 1;
            if take(&mut cards, at) {
                at = at.saturating_sub(usize::from(reading == Reading::StepBack && !was_last));
            } else {
                at += 1;
            }
        }
        if let (Reading::EndsAfterScan, Some(last)) = (reading, cards.len().checked_sub(1)) {
            take(&mut cards, last);
        }
        if cards.is_empty() {
            return out + "You won!\n";
        } else if cards.len() == count {
            return format!("{out}You lost, with {}\n", cards.join(" "));
        }
    }
}

fn verdict(seed: u32, transcript: &str) -> (Option<i32>, String) {
    let output = with_input(&format!("Proj2 {seed} 10 --check -"), transcript.as_bytes());
    (output.status.code(), text(&output.stdout).into())
}

const MISTAKES: [(Reading, &str); 6] = [
    (Reading::NoWrap, "Likely a missed pair at the two ends"),
    (Reading::StepBack, "Likely a step back after a removal, so the run follows another reading"),
    (
        Reading::EndsAfterScan,
        "Likely the two ends are compared after each scan, so the run follows",
    ),
    (Reading::ShortBound, "Likely a different deal"),
    (Reading::WholeDeckBound, "Likely a different deal"),
    (Reading::SuitsOnly, "Likely only suits are matched"),
];

/// Reads the table in the guide, so that what it tells a teacher is what is tested.
#[test]
fn the_seeds_to_check_with_expose_what_the_guide_says() {
    let guide = include_str!("../../docs/teaching.md");
    let table = guide[guide.find("| Seed |").unwrap()..].split("\n\n").next().unwrap();
    let rows = &rows(table, '|')[1..];
    assert!(rows.len() >= 3);
    for row in rows {
        let seed = row[1].trim().parse().unwrap();
        assert_eq!(verdict(seed, &play(seed, Reading::Right)).0, Some(0), "{seed}");
        for ((reading, advice), column) in MISTAKES.into_iter().zip([3, 4, 5, 6, 6]) {
            let (status, said) = verdict(seed, &play(seed, reading));
            match row[column].trim() {
                "missed" => assert_eq!(status, Some(0), "{seed}, {reading:?}: {said}"),
                turn => {
                    assert_eq!(status, Some(1), "{seed}, {reading:?}");
                    assert!(said.contains(advice) && said.contains(turn), "{seed}: {said}");
                }
            }
        }
        let wins = stdout(&format!("Proj2 {seed} 10")).contains("You win");
        assert_eq!(row[2].trim().starts_with("A win"), wins, "{seed}");
    }
}

const EITHER_READING: &str = "The run follows another reading of the rules.";
const SEAM_OR_SUITS: &str = "Likely a missed pair at the two ends, or only suits are matched";

/// Among the seeds to 500, the runs that a program of another kind would print too.
const AMBIGUOUS: [(u32, Reading, &str); 7] = [
    (249, Reading::StepBack, EITHER_READING),
    (249, Reading::EndsAfterScan, EITHER_READING),
    (372, Reading::NoWrap, SEAM_OR_SUITS),
    (372, Reading::SuitsOnly, SEAM_OR_SUITS),
    (499, Reading::NoWrap, SEAM_OR_SUITS),
    (499, Reading::SuitsOnly, SEAM_OR_SUITS),
    // So would one that stops after turn 1.
    (422, Reading::SuitsOnly, ""),
];

#[test]
fn a_run_that_two_guesses_explain_is_not_blamed_on_one() {
    for (seed, reading, expected) in AMBIGUOUS {
        let (status, said) = verdict(seed, &play(seed, reading));
        let hint = said.split_once('\n').unwrap().1;
        assert_eq!((status, hint.is_empty()), (Some(1), expected.is_empty()), "{said}");
        assert!(hint.starts_with(expected), "{seed}, {reading:?}: {said}");
    }
}

/// Comparing the ends after each scan removes the last two cards a turn early, so it prints the cards
/// of a program that gives up with them.
#[test]
fn giving_up_with_two_cards_is_not_blamed_on_another_reading() {
    let early = play(4973, Reading::Right).replace("Took 9s with As\n", "");
    for (words, expected) in
        [("You won", MISTAKES[2].1), ("You lose", "The run stops early"), ("Fin", "")]
    {
        let (status, said) = verdict(4973, &early.replace("You won", words));
        let hint = said.split_once('\n').unwrap().1;
        assert_eq!((status, hint.is_empty()), (Some(1), expected.is_empty()), "{said}");
        assert!(hint.starts_with(expected), "{said}");
    }
}

/// Where its last two lists meet, these runs have the very pair that they missed.
#[test]
fn a_missed_last_pair_is_not_taken_for_stray_cards() {
    for seed in [474, 1009, 1443] {
        let (status, said) = verdict(seed, &play(seed, Reading::NoWrap));
        assert!(status == Some(1) && said.contains(MISTAKES[0].1), "{seed}: {said}");
    }
}

/// The figures that the guide gives a teacher.
#[test]
fn the_other_readings_play_another_game_as_often_as_the_guide_says() {
    let differing = |reading, last| {
        (1..=last).filter(|&seed| play(seed, reading) != play(seed, Reading::Right)).count()
    };
    assert_eq!(
        [Reading::StepBack, Reading::EndsAfterScan].map(|way| differing(way, 300)),
        [295, 49]
    );
    assert_eq!(500 - differing(Reading::NoWrap, 500), 321);
}

#[test]
fn a_wrong_reading_fails_just_when_its_game_differs_and_is_then_named() {
    for seed in 1..=if cfg!(debug_assertions) { 40 } else { 500 } {
        let right = play(seed, Reading::Right);
        assert_eq!(verdict(seed, &right).0, Some(0), "{seed}");
        let is_clear = |(reading, _): &(Reading, _)| {
            !AMBIGUOUS.iter().any(|case| (case.0, case.1) == (seed, *reading))
        };
        for (reading, advice) in MISTAKES.into_iter().filter(is_clear) {
            let wrong = play(seed, reading);
            let (status, said) = verdict(seed, &wrong);
            assert_eq!(status, Some(i32::from(wrong != right)), "{seed}, {reading:?}: {said}");
            assert_eq!(said.contains(advice), wrong != right, "{seed}, {reading:?}: {said}");
        }
    }
}
