//! A tree view, held as a list of rows with depths. Run it with `cargo run --example outline`.

use std::ops::{Add, Range};

use chunk_list::{End, Error, Mark, Measure, MeasuredList};

struct Row {
    title: String,
    depth: u32,
    height: f32,
    is_collapsed: bool,
    /// How many of its ancestors are collapsed. It is shown only if none is.
    hidden_by: u32,
}

/// How tall some rows are on the screen, and the least of their depths.
#[derive(Clone, Copy)]
struct Extent {
    pixels: f32,
    least_depth: u32,
}

impl Default for Extent {
    fn default() -> Self {
        Self { pixels: 0.0, least_depth: u32::MAX }
    }
}

impl Add for Extent {
    type Output = Self;

    fn add(self, below: Self) -> Self {
        let least_depth = self.least_depth.min(below.least_depth);
        Self { pixels: self.pixels + below.pixels, least_depth }
    }
}

impl Measure<Row> for Extent {
    type Sum = Self;

    fn of(row: &Row) -> Self {
        Self { pixels: if row.hidden_by > 0 { 0.0 } else { row.height }, least_depth: row.depth }
    }
}

/// Each row is followed by its descendants, which are deeper. A mark names a row.
#[derive(Default)]
struct Outline(MeasuredList<Row, Extent>);

impl Outline {
    fn push(&mut self, title: String, depth: u32, height: f32) -> Result<Mark, Error> {
        let row = Row { title, depth, height, is_collapsed: false, hidden_by: 0 };
        Ok(self.0.insert_marked(End, row)?)
    }

    /// The nearest row above that is less deep.
    fn parent(&self, row: Mark) -> Result<Option<&Row>, Error> {
        let (index, depth) = (self.0.index_of(row)?, self.0[row].depth);
        let found = self.0.rseek_in(..index, |above| above.least_depth < depth);
        Ok(found.map(|(parent, _)| &self.0[parent]))
    }

    /// The indices of a row and its descendants, which end at the next row that is no deeper.
    fn subtree(&self, row: Mark) -> Result<Range<usize>, Error> {
        let (index, depth) = (self.0.index_of(row)?, self.0[row].depth);
        let next = self.0.seek_in(index + 1.., |below| below.least_depth <= depth);
        Ok(index..next.map_or(self.0.len(), |(end, _)| end))
    }

    /// Collapses a row, or opens it again.
    fn toggle(&mut self, row: Mark) -> Result<(), Error> {
        let (rows, collapses) = (self.subtree(row)?, !self.0[row].is_collapsed);
        self.0.update_at(rows.start, |row| row.is_collapsed = collapses);
        self.0.update_range(rows.start + 1..rows.end, |row| {
            row.hidden_by = if collapses { row.hidden_by + 1 } else { row.hidden_by - 1 };
        });
        Ok(())
    }

    /// Drags a row with its descendants to just above `target`, as that row's sibling.
    fn drag(&mut self, row: Mark, target: Mark) -> Result<(), Error> {
        let rows = self.subtree(row)?;
        self.0.move_range(row, rows.end, target)?;
        self.make_sibling(row, rows.len(), target)
    }

    /// Takes out a row with its descendants, as an outline of their own.
    fn cut(&mut self, row: Mark) -> Result<Self, Error> {
        Ok(Self(self.0.split_range(row, self.subtree(row)?.end)?))
    }

    /// Puts the subtree of `row`, which was cut, just above `target`, as that row's sibling.
    fn paste(&mut self, mut cut: Self, row: Mark, target: Mark) -> Result<(), Error> {
        let count = cut.0.len();
        self.0.splice_before(target, &mut cut.0)?;
        self.make_sibling(row, count, target)
    }

    /// Indents or hides `count` rows, from `row` on, so that `row` is as `sibling` is.
    fn make_sibling(&mut self, row: Mark, count: usize, sibling: Mark) -> Result<(), Error> {
        let start = self.0.index_of(row)?;
        let [old, new] = [row, sibling].map(|row| (self.0[row].depth, self.0[row].hidden_by));
        self.0.update_range(start..start + count, |row| {
            (row.depth, row.hidden_by) = (row.depth - old.0 + new.0, row.hidden_by - old.1 + new.1);
        });
        Ok(())
    }

    /// The pixel at which a row starts.
    fn top(&self, row: Mark) -> Result<f32, Error> {
        Ok(self.0.sum_before(row)?.pixels)
    }

    /// The row that is shown at a pixel. It is never a hidden one.
    fn row_at(&self, pixel: f32) -> Option<&Row> {
        self.0.seek(|above| above.pixels > pixel).map(|(index, _)| &self.0[index])
    }
}

fn main() -> Result<(), Error> {
    let (mut book, mut chapters, mut sections) = (Outline::default(), Vec::new(), Vec::new());
    for chapter in 0..100 {
        chapters.push(book.push(format!("Chapter {chapter}"), 0, 33.6)?);
        for section in 0..10 {
            sections.push(book.push(format!("Section {chapter}.{section}"), 1, 25.2)?);
            for note in 0..20 {
                book.push(format!("Note {chapter}.{section}.{note}"), 2, 16.8)?;
            }
        }
    }

    // The reader's place is a mark. After each edit, the window scrolls to that row's top.
    let place = sections[507];
    let scroll = |book: &Outline, edit: &str| {
        let top = book.top(place)?;
        assert_eq!(book.row_at(top).unwrap().title, "Section 50.7");
        let parent = &book.parent(place)?.unwrap().title;
        println!("{edit}, the window starts at pixel {top:.1}, under {parent}.");
        Ok::<_, Error>((top.round(), parent.clone()))
    };
    assert_eq!(scroll(&book, "At first")?, (184_842.0, "Chapter 50".into()));

    // That hides 10 sections and 200 notes, which were 3,612 pixels tall.
    book.toggle(chapters[3])?;
    assert_eq!(scroll(&book, "With chapter 3 collapsed")?, (181_230.0, "Chapter 50".into()));
    assert_eq!(book.row_at(book.top(sections[30])?).unwrap().title, "Chapter 4");

    book.drag(chapters[50], sections[12])?;
    assert_eq!(scroll(&book, "With chapter 50 inside chapter 1")?, (6964.0, "Chapter 50".into()));
    assert_eq!(book.parent(chapters[50])?.unwrap().title, "Chapter 1");
    assert_eq!(book.subtree(chapters[1])?.len(), 2 * 211);
    assert_eq!(book.drag(chapters[1], place), Err(Error::InsideRange));

    book.drag(place, sections[0])?;
    book.toggle(chapters[3])?;
    assert_eq!(scroll(&book, "With the section dragged to the top")?, (34.0, "Chapter 0".into()));

    // The reader's mark is inside what is cut. It waits on the clipboard, and comes back with it.
    let clipboard = book.cut(chapters[0])?;
    assert_eq!((book.top(place), clipboard.top(place)), (Err(Error::Stale), Ok(33.6)));
    book.paste(clipboard, chapters[0], chapters[2])?;
    assert_eq!(scroll(&book, "With chapter 0 cut and pasted")?, (6964.0, "Chapter 0".into()));
    assert_eq!(book.0.total().pixels.round(), 364_560.0);
    Ok(())
}
