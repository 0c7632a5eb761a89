use crate::support::{CHUNK_SIZES, PROMPT, numbers, replay_round, rows, stdout, text, with_input};

/// The transcript comes from a separate implementation of the rules and the generator.
#[test]
fn a_seed_gives_its_pinned_transcript_at_every_chunk_size() {
    let pinned = include_str!("../data/deckwars-6-seed-7.txt");
    assert_eq!(stdout("deckwars 6 --seed 7"), pinned);
    for size in CHUNK_SIZES {
        assert_eq!(stdout(&format!("deckwars 6 --seed 7 --chunk-size {size}")), pinned);
    }
}

/// Replays a transcript on two plain lists of cards.
#[test]
fn every_round_conserves_the_cards() {
    for seed in 0..20 {
        let game = stdout(&format!("deckwars 12 --seed {seed} --chunk-size 5"));
        let lines: Vec<&str> = game.lines().skip(1).collect();
        let (ending, rounds) = lines.split_last().unwrap();
        let mut bags: [Vec<u64>; 2] = [(1..=12).collect(), (1..=12).collect()];
        for (number, line) in (1..).zip(rounds) {
            let [left, right] = replay_round(&mut bags, line);
            let verdicts = ["Right takes both", "Both are discarded", "Left takes both"];
            let verdict = verdicts[(left.cmp(&right) as isize + 1) as usize];
            let [in_left, in_right] = bags.each_ref().map(Vec::len);
            let plays = format!("Round {number}: left plays {left}, right plays {right}");
            let holdings = format!("Left has {in_left}, right has {in_right}");
            assert_eq!(*line, format!("{plays}. {verdict}. {holdings}."));
        }
        let last = rounds.len();
        let expected = match bags.each_ref().map(Vec::len) {
            [0, 0] => format!("Draw in round {last}: no cards are left."),
            [held, 0] => format!("Left wins in round {last}, holding {held} cards."),
            [0, held] => format!("Right wins in round {last}, holding {held} cards."),
            _ => panic!("seed {seed} ended early"),
        };
        assert_eq!(*ending, expected);
    }
}

#[test]
fn results_agree_with_the_exact_odds() {
    let games = if cfg!(debug_assertions) { 20_000 } else { 1_000_000 };
    let exact = rows(include_str!("../data/deckwars-exact.tsv"), '\t');
    assert_eq!(exact.len(), 5);
    for row in exact {
        let csv = stdout(&format!("deckwars {} --seed 1 --games {games} --csv", row[0]));
        let played = rows(&csv, ',');
        for (result, share) in ["left", "right", "draw"].into_iter().zip(&row[1..]) {
            assert_mean(played.iter().map(|game| f64::from(game[1] == result)).collect(), share);
        }
        assert_mean(played.iter().map(|game| game[2].parse().unwrap()).collect(), row[4]);
    }
}

/// Allows four standard errors.
#[track_caller]
fn assert_mean(samples: Vec<f64>, exact: &str) {
    let (count, exact) = (samples.len() as f64, exact.parse::<f64>().unwrap());
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
    assert!((mean - exact).abs() <= 4.0 * (variance / count).sqrt(), "{mean} is not {exact}");
}

#[test]
fn quiet_leaves_out_only_the_rounds() {
    let game = stdout("deckwars 6 --seed 7");
    let expected = game.lines().filter(|line| !line.starts_with("Round"));
    assert!(stdout("deckwars 6 --seed 7 --quiet").lines().eq(expected));
}

#[test]
fn a_game_without_a_seed_names_a_fresh_one_that_replays_it() {
    let games = [stdout("deckwars 8"), stdout("deckwars 8")];
    let seeds = games.each_ref().map(|game| numbers(game)[2]);
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!(stdout(&format!("deckwars 8 --seed {}", seeds[0])), games[0]);
}

#[test]
fn the_prompt_is_on_stderr_and_takes_a_number_as_people_type_it() {
    let expected = stdout("deckwars 5 --seed 1");
    for answer in ["5\n", "5", "+5\n", "005\n", " \t5  \n", "5\r\n", "5\nmore\n"] {
        let output = with_input("deckwars --seed 1", answer.as_bytes());
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(0), &*expected));
        assert_eq!(text(&output.stderr), PROMPT);
    }
}

#[test]
fn quitting_at_the_prompt_plays_nothing() {
    for answer in ["q\n", "quit", " Quit \r\n"] {
        let output = with_input("deckwars", answer.as_bytes());
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(0), ""));
        assert_eq!(text(&output.stderr), PROMPT);
    }
}
