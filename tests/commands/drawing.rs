//! `--show-chunks`.

use crate::support::{CHUNK_SIZES, numbers, replay_round, stdout};

fn is_drawing(line: &str) -> bool {
    line.starts_with("  ")
}

#[test]
fn a_drawing_shows_each_chunk_and_the_link_back() {
    let first_drawing = "
  +-> head 20/20 [Ac Ah 7d 3d 2d 5s 3c 3h 8d 3s 6c Qh 6h Ks 7s Kh 5d 9d 4h 9c]
  |        20/20 [Kc Tc 5c 6s 2h 7h Jh 9h 4c As Js Qc Jc 4d 7c 6d Qd 2c Ts 2s]
  |   tail 12/20 [Ad Kd 4s Jd 8c Th 5h 8h 9s Td 8s Qs]
  +-- back to the head
Playing....
";
    assert!(stdout("Proj2 6399 20 --show-chunks").contains(first_drawing));
}

#[test]
fn drawings_fit_80_columns_and_leave_the_transcript_alone() {
    for size in CHUNK_SIZES.into_iter().chain([20, 21, 22, 1000]) {
        let drawn = stdout(&format!("Proj2 6399 {size} --show-chunks"));
        let (drawings, transcript): (Vec<_>, Vec<_>) = drawn.lines().partition(|l| is_drawing(l));
        assert!(drawings.iter().all(|line| line.len() <= 80), "{drawn}");
        assert!(transcript.into_iter().eq(stdout("Proj2 6399 10").lines()));
    }
}

#[test]
fn every_turn_starts_with_a_drawing_of_all_its_cards() {
    for size in CHUNK_SIZES {
        let drawn = stdout(&format!("Proj2 11 {size} --show-chunks"));
        let turns: Vec<&str> = drawn.split("There are ").skip(1).collect();
        assert_eq!(turns.len(), 5);
        for turn in turns {
            let mut cards = Vec::new();
            for chunk in turn.split_inclusive(']').filter(|part| part.ends_with(']')) {
                let (label, held) = chunk.rsplit_once('[').unwrap();
                let held: Vec<_> =
                    held.split([' ', '|', '\n', ']']).filter(|w| w.len() == 2).collect();
                assert!(numbers(label).ends_with(&[held.len() as u64, size as u64]), "{chunk}");
                cards.extend(held);
            }
            assert_eq!(cards.len() as u64, numbers(turn)[0]);
            assert!(turn.contains(&format!("cards are {}\n", cards[..10].join(", "))));
        }
    }
}

#[test]
fn deckwars_draws_what_both_bags_hold_after_each_round() {
    let drawn = stdout("deckwars 6 --seed 7 --chunk-size 4 --show-chunks");
    let transcript = drawn.lines().filter(|line| !is_drawing(line));
    assert!(transcript.eq(stdout("deckwars 6 --seed 7").lines()));

    let mut bags: [Vec<u64>; 2] = [(1..=6).collect(), (1..=6).collect()];
    for round in drawn.split("Round ").skip(1) {
        replay_round(&mut bags, round);
        let drawings: Vec<&str> = round.split("'s bag\n").skip(1).collect();
        assert_eq!(drawings.len(), 2);
        for (drawing, bag) in drawings.into_iter().zip(&mut bags) {
            let chunks = drawing.lines().filter_map(|line| line.split_once('['));
            let mut cards: Vec<u64> = chunks.flat_map(|(_, cards)| numbers(cards)).collect();
            cards.sort_unstable();
            bag.sort_unstable();
            assert_eq!(cards, *bag, "{round}");
        }
    }
}
