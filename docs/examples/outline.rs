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
struct Outline {
    rows: MeasuredList<Row, Extent>,
}

impl Outline {
    fn push(&mut self, title: String, depth: u32, height: f32) -> Result<Mark, Error> {
        let row = Row { title, depth, height, is_collapsed: false, hidden_by: 0 };
        Ok(self.rows.insert_marked(End, row)?)
    }

    /// The nearest row above that is less deep.
    fn parent(&self, row: Mark) -> Result<Option<&Row>, Error> {
        let index = self.rows.index_of(row)?;
        let depth = self.rows[row].depth;
        let found = self.rows.rseek_in(..index, |above| above.least_depth < depth);
        Ok(found.map(|(parent, _)| &self.rows[parent]))
    }

    /// The indices of a row and its descendants, which end at the next row that is no deeper.
    fn subtree(&self, row: Mark) -> Result<Range<usize>, Error> {
        let index = self.rows.index_of(row)?;
        let depth = self.rows[row].depth;
        match self.rows.seek_in(index + 1.., |below| below.least_depth <= depth) {
            Some((end, _)) => Ok(index..end),
            None => Ok(index..self.rows.len()),
        }
    }

    /// Collapses a row, or opens it again.
    fn toggle(&mut self, row: Mark) -> Result<(), Error> {
        let rows = self.subtree(row)?;
        let collapses = !self.rows[row].is_collapsed;
        self.rows.update_at(rows.start, |row| row.is_collapsed = collapses);
        self.rows.update_range(rows.start + 1..rows.end, |row| {
            row.hidden_by = if collapses { row.hidden_by + 1 } else { row.hidden_by - 1 };
        });
        Ok(())
    }

    /// Drags a row with its descendants to just above `target`, as that row's sibling.
    fn drag(&mut self, row: Mark, target: Mark) -> Result<(), Error> {
        let rows = self.subtree(row)?;
        self.rows.move_range(row, rows.end, target)?;
        self.make_sibling(row, rows.len(), target)
    }

    /// Takes out a row with its descendants, as an outline of their own.
    fn cut(&mut self, row: Mark) -> Result<Self, Error> {
        let end = self.subtree(row)?.end;
        let rows = self.rows.split_range(row, end)?;
        Ok(Self { rows })
    }

    /// Puts the subtree of `row`, which was cut, just above `target`, as that row's sibling.
    fn paste(&mut self, mut cut: Self, row: Mark, target: Mark) -> Result<(), Error> {
        let count = cut.rows.len();
        self.rows.splice_before(target, &mut cut.rows)?;
        self.make_sibling(row, count, target)
    }

    /// Indents or hides `count` rows, from `row` on, so that `row` is as `sibling` is.
    fn make_sibling(&mut self, row: Mark, count: usize, sibling: Mark) -> Result<(), Error> {
        let start = self.rows.index_of(row)?;
        let Row { depth: old_depth, hidden_by: old_hidden_by, .. } = self.rows[row];
        let Row { depth: new_depth, hidden_by: new_hidden_by, .. } = self.rows[sibling];
        self.rows.update_range(start..start + count, |row| {
            row.depth = row.depth - old_depth + new_depth;
            row.hidden_by = row.hidden_by - old_hidden_by + new_hidden_by;
        });
        Ok(())
    }

    /// The pixel at which a row starts.
    fn top(&self, row: Mark) -> Result<f32, Error> {
        Ok(self.rows.sum_before(row)?.pixels)
    }

    /// The row that is shown at a pixel. It is never a hidden one.
    fn row_at(&self, pixel: f32) -> Option<&Row> {
        self.rows.seek(|above| above.pixels > pixel).map(|(index, _)| &self.rows[index])
    }
}

fn main() -> Result<(), Error> {
    let mut book = Outline::default();
    let mut chapters = Vec::new();
    let mut sections = Vec::new();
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
    assert_eq!(book.rows.total().pixels.round(), 364_560.0);
    Ok(())
}
