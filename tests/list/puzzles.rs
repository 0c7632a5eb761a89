//! Puzzles with published answers.

use crate::support::{CHUNK_SIZES, list_of};

#[test]
fn josephus_and_his_friend_stand_at_31_and_16() {
    for chunk_size in CHUNK_SIZES {
        let mut circle = list_of(chunk_size, 1..=41);
        let mut current = circle.begin();
        while circle.len() > 2 {
            (_, current) = circle.erase(circle.advance(current, 2).unwrap()).unwrap();
        }
        assert!(circle.into_iter().eq([16, 31]));
    }
}

fn marble_high_score(chunk_size: usize, players: usize, last_marble: usize) -> usize {
    let (mut circle, mut scores) = (list_of(chunk_size, [0]), vec![0; players]);
    let mut current = circle.begin();
    for marble in 1..=last_marble {
        if marble % 23 == 0 {
            let (taken, next) = circle.erase(circle.advance(current, -7).unwrap()).unwrap();
            scores[marble % players] += marble + taken;
            current = next;
        } else {
            current = circle.insert(circle.advance(current, 2).unwrap(), marble).unwrap();
        }
    }
    scores.into_iter().max().unwrap()
}

/// The examples of Advent of Code 2018, day 9.
#[test]
fn the_marble_game_gives_its_high_scores() {
    for chunk_size in CHUNK_SIZES {
        assert_eq!(marble_high_score(chunk_size, 9, 25), 32);
        assert_eq!(marble_high_score(chunk_size, 10, 1618), 8317);
        assert_eq!(marble_high_score(chunk_size, 30, 5807), 37305);
    }
}
