//! A playlist whose current track is a mark. Run it with `cargo run --example playlist`.

use chunk_list::{ChunkList, End, Error, Mark};

/// A title, and a length in seconds.
type Track = (&'static str, u32);

/// Prints a list, with the current track in brackets if it is there.
fn show(step: &str, list: &ChunkList<Track>, current: Mark) {
    print!("{step:14}");
    for (index, (title, _)) in list.iter().enumerate() {
        if list.index_of(current) == Ok(index) { print!(" [{title}]") } else { print!(" {title}") }
    }
    println!();
}

fn main() -> Result<(), Error> {
    let mut today = ChunkList::from([
        ("Waltz", 210),
        ("Tango", 185),
        ("Polka", 140),
        ("Rumba", 240),
        ("Jig", 95),
    ]);
    let current = today.mark(1)?;
    show("today", &today, current);

    today.sort_by_key(|&(_, seconds)| seconds);
    show("by length", &today, current);

    // The current track and the one after it go to the front.
    today.move_range(current, today.after(today.after(current)?)?, 0)?;
    show("block moved", &today, current);

    // The list is a circle, so the track before the first is the last.
    today.move_mark(current, today.prev(current)?)?;
    show("skipped back", &today, current);

    // A mark goes along when its track changes lists.
    let mut tomorrow = ChunkList::from([("Reel", 120)]);
    today.move_range_to(3, End, &mut tomorrow, 0)?;
    show("today", &today, current);
    show("tomorrow", &tomorrow, current);

    assert_eq!((tomorrow[current].0, today.get(current)), ("Rumba", Err(Error::Stale)));
    Ok(())
}
