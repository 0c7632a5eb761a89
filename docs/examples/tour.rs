//! Shortens a round trip by 2-opt: while two legs would be shorter the other way round, reverse
//! the cities between them. Run it with `cargo run --example tour`.

use std::f64::consts::TAU;

use chunk_list::{Around, ChunkList, End, Error, GrabBag, Mark};

const CITIES: usize = 60;

#[derive(Clone, Copy)]
struct City {
    x: f64,
    y: f64,
}

fn distance(a: City, b: City) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn length(tour: &ChunkList<City>) -> Result<f64, Error> {
    let mut length = 0.0;
    for (cursor, &city) in tour.cursors_from(0)? {
        let next = tour.next(cursor)?;
        length += distance(city, tour[next]);
    }
    Ok(length)
}

/// Replaces the legs a-b and c-d by a-c and b-d, if that is shorter.
fn improve(tour: &mut ChunkList<City>, a: Mark, c: Mark) -> Result<bool, Error> {
    let b = tour.next(a)?;
    let d = tour.next(c)?;
    let now = distance(tour[a], tour[b]) + distance(tour[c], tour[d]);
    let is_shorter = distance(tour[a], tour[c]) + distance(tour[b], tour[d]) < now - 1e-9;
    if is_shorter {
        // If d comes before b, this range runs across the seam.
        tour.reverse_range(b, Around(d))?;
    }
    Ok(is_shorter)
}

fn main() -> Result<(), Error> {
    // The cities lie on a circle, so the best tour is known: the one with no crossing.
    let mut bag = GrabBag::with_seed(1);
    for nth in 0..CITIES {
        let angle = TAU * nth as f64 / CITIES as f64;
        bag.insert(City { x: angle.sin(), y: angle.cos() });
    }

    let mut tour = ChunkList::with_chunk_size(8)?;
    let mut marks = Vec::new();
    while let Some(city) = bag.grab() {
        marks.push(tour.insert_marked(End, city)?);
    }
    println!("In random order the tour is {:.3} long.", length(&tour)?);

    loop {
        let mut reversals = 0;
        for (nth, &a) in marks.iter().enumerate() {
            for &c in &marks[..nth] {
                let has_reversed = improve(&mut tour, a, c)?;
                if has_reversed {
                    reversals += 1;
                }
            }
        }
        if reversals == 0 {
            break;
        }
        println!("After {reversals} reversals it is {:.3}.", length(&tour)?);
    }

    let best = 2.0 * CITIES as f64 * (TAU / 2.0 / CITIES as f64).sin();
    assert!((length(&tour)? - best).abs() < 1e-9);
    println!("No tour is shorter than {best:.3}.");
    Ok(())
}
