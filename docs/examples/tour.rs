//! Shortens a round trip by 2-opt: while two legs would be shorter the other way round, reverse
//! the cities between them. Run it with `cargo run --example tour`.

use std::f64::consts::TAU;

use chunk_list::{Around, ChunkList, End, Error, GrabBag, Mark};

const CITIES: usize = 60;

type City = (f64, f64);

fn distance(a: City, b: City) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn length(tour: &ChunkList<City>) -> Result<f64, Error> {
    let leg = |(at, &city)| Ok(distance(city, tour[tour.next(at)?]));
    tour.cursors_from(0)?.map(leg).sum()
}

/// Replaces the legs a-b and c-d by a-c and b-d, if that is shorter.
fn improve(tour: &mut ChunkList<City>, a: Mark, c: Mark) -> Result<bool, Error> {
    let (b, d) = (tour.next(a)?, tour.next(c)?);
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
    bag.extend((0..CITIES).map(|nth| (TAU * nth as f64 / CITIES as f64).sin_cos()));

    let (mut tour, mut marks) = (ChunkList::with_chunk_size(8)?, Vec::new());
    while let Some(city) = bag.grab() {
        marks.push(tour.insert_marked(End, city)?);
    }
    println!("In random order the tour is {:.3} long.", length(&tour)?);

    loop {
        let mut reversals = 0;
        for (nth, &a) in marks.iter().enumerate() {
            for &c in &marks[..nth] {
                reversals += usize::from(improve(&mut tour, a, c)?);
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
