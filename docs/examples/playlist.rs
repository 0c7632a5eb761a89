//! A playlist whose current track is a mark. Run it with `cargo run --example playlist`.

use chunk_list::{ChunkList, End, Error, Mark};

struct Track {
    title: &'static str,
    seconds: u32,
}

/// Prints a list, with the current track in brackets if it is there.
fn show(step: &str, list: &ChunkList<Track>, current: Mark) {
    print!("{step:14}");
    for (index, Track { title, .. }) in list.iter().enumerate() {
        if list.index_of(current) == Ok(index) { print!(" [{title}]") } else { print!(" {title}") }
    }
    println!();
}

fn main() -> Result<(), Error> {
    let mut today = ChunkList::from([
        Track { title: "Waltz", seconds: 210 },
        Track { title: "Tango", seconds: 185 },
        Track { title: "Polka", seconds: 140 },
        Track { title: "Rumba", seconds: 240 },
        Track { title: "Jig", seconds: 95 },
    ]);
    let current = today.mark(1)?;
    show("today", &today, current);

    today.sort_by_key(|track| track.seconds);
    show("by length", &today, current);

    // The current track and the one after it go to the front.
    let following = today.after(current)?;
    let end = today.after(following)?;
    today.move_range(current, end, 0)?;
    show("block moved", &today, current);

    // The list is a circle, so the track before the first is the last.
    let previous = today.prev(current)?;
    today.move_mark(current, previous)?;
    show("skipped back", &today, current);

    // A mark goes along when its track changes lists.
    let mut tomorrow = ChunkList::from([Track { title: "Reel", seconds: 120 }]);
    today.move_range_to(3, End, &mut tomorrow, 0)?;
    show("today", &today, current);
    show("tomorrow", &tomorrow, current);

    assert_eq!(tomorrow[current].title, "Rumba");
    assert_eq!(today.get(current).err(), Some(Error::Stale));
    Ok(())
}
