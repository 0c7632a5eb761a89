//! `--games`, `--csv` and `--threads`.

use crate::support::{numbers, rows, stdout};

#[test]
fn the_output_is_the_same_for_every_thread_count_and_chunk_size() {
    // Enough games for several jobs, the last of them short.
    let batches = match crate::sampling::takes_every_case() {
        true => {
            ["Proj2 1 SIZE --games 9000", "deckwars 20 --seed 1 --chunk-size SIZE --games 2100"]
        }
        false => {
            ["Proj2 1 SIZE --games 2100", "deckwars 20 --seed 1 --chunk-size SIZE --games 1010"]
        }
    };
    for batch in batches {
        for format in crate::sampling::sample(2, [" --csv", ""]) {
            let run = |size, threads| {
                stdout(&format!("{}{format} --threads {threads}", batch.replace("SIZE", size)))
            };
            let expected = run("10", 1);
            assert_eq!(run("1", 2), expected);
            assert_eq!(run("52", 1024), expected);
        }
    }
}

#[test]
fn each_solitaire_row_replays_alone() {
    for rng in ["glibc", "xoshiro"] {
        let csv = stdout(&format!("Proj2 4965 3 --games 12 --csv --rng {rng}"));
        let mut expected = String::from("seed,result,cards_left,turns\n");
        for seed in 4965..4977 {
            let game = stdout(&format!("Proj2 {seed} 3 --rng {rng}"));
            let left = 52 - 2 * game.matches("Removing").count();
            let result = if game.contains("You win") { "win" } else { "lose" };
            expected += &format!("{seed},{result},{left},{}\n", game.matches("There are").count());
        }
        assert_eq!(csv, expected);
    }
}

#[test]
fn each_deckwars_row_replays_alone() {
    let mut expected = String::from("seed,result,rounds,cards_left\n");
    for seed in 5..17 {
        let game = stdout(&format!("deckwars 4 --seed {seed} --quiet"));
        let ending = game.lines().last().unwrap();
        let result = ending.split(' ').next().unwrap().to_lowercase();
        let (rounds, left) = (numbers(ending)[0], numbers(ending).get(1).map_or(0, |&left| left));
        expected += &format!("{seed},{result},{rounds},{left}\n");
    }
    assert_eq!(stdout("deckwars 4 --seed 5 --games 12 --csv"), expected);
}

#[test]
fn csv_without_games_is_one_row() {
    assert_eq!(stdout("Proj2 11 10 --csv"), "seed,result,cards_left,turns\n11,lose,10,5\n");
    assert_eq!(
        stdout("deckwars 3 --seed 7 --csv"),
        "seed,result,rounds,cards_left\n7,right,11,2\n"
    );
}

#[test]
fn seeds_are_unsigned_and_wrap_round() {
    let seeds =
        |line| rows(&stdout(line), ',').iter().map(|row| row[0]).collect::<Vec<_>>().join(" ");
    assert_eq!(seeds("Proj2 -2 10 --games 4 --csv"), "4294967294 4294967295 0 1");
    let last_seed = "deckwars 2 --seed 18446744073709551615 --games 2 --csv";
    assert_eq!(seeds(last_seed), "18446744073709551615 0");
    assert!(stdout("Proj2 -2 10 --games 4").contains("seeds 4294967294 to 1 (wrapping round)\n"));
}

/// The numbers in the summary's line that starts with `label`.
fn line_of(summary: &str, label: &str) -> Vec<u64> {
    let found = summary.lines().find_map(|line| line.trim_start().strip_prefix(label));
    numbers(found.unwrap_or_else(|| panic!("no {label:?} in {summary}")))
}

#[test]
fn the_solitaire_summary_counts_the_rows() {
    let summary = stdout("Proj2 4000 10 --games 3000");
    let csv = stdout("Proj2 4000 10 --games 3000 --csv");
    let games = rows(&csv, ',');
    assert!(summary.contains("\nwin         2    0.0667%  0.0183% to 0.2428%\n"), "{summary}");
    assert_eq!(line_of(&summary, "lose ")[0], 2998);
    for left in (0..=36).step_by(2) {
        let count = games.iter().filter(|game| game[2] == left.to_string()).count();
        assert_eq!(line_of(&summary, &format!("{left} ")), [count as u64]);
    }
}

#[test]
fn the_deckwars_summary_counts_the_rows() {
    let summary = stdout("deckwars 10 --seed 1 --games 1000");
    let csv = stdout("deckwars 10 --seed 1 --games 1000 --csv");
    let games = rows(&csv, ',');
    for result in ["left", "right", "draw"] {
        let count = games.iter().filter(|game| game[1] == result).count();
        assert_eq!(line_of(&summary, result)[0], count as u64);
    }
    let rounds: Vec<u64> = games.iter().map(|game| game[2].parse().unwrap()).collect();
    let mean = rounds.iter().sum::<u64>() as f64 / 1000.0;
    assert!(summary.contains(&format!("Mean rounds: {mean:.3}\n")));

    let mut counted = 0;
    for line in summary.lines().skip_while(|line| !line.trim_start().starts_with("Rounds")).skip(1)
    {
        let (range, count) = match numbers(line)[..] {
            [low, high, count] => (low..=high, count),
            [low, count] => (low..=u64::MAX, count),
            _ => panic!("{line}"),
        };
        assert_eq!(rounds.iter().filter(|game| range.contains(game)).count() as u64, count);
        counted += count;
    }
    assert_eq!(counted, 1000);
}
