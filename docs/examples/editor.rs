//! A text buffer with named anchors and undo. Run it with `cargo run --example editor`.

use std::collections::HashMap;
use std::ops::Range;

use chunk_list::{ChunkList, Cursor, Error, Mark};

struct Buffer {
    /// Always ends in a newline, so that every position has a character for an anchor to hold.
    text: ChunkList<char>,
    anchors: HashMap<Mark, &'static str>,
}

impl Buffer {
    fn new(text: &str) -> Self {
        Self { text: text.chars().chain(['\n']).collect(), anchors: HashMap::new() }
    }

    fn cursor(&self, offset: usize) -> Cursor {
        assert!(offset < self.text.len(), "offset {offset} is beyond the text");
        self.text.cursor_at(offset).unwrap()
    }

    fn anchor(&mut self, name: &'static str, offset: usize) -> Result<(), Error> {
        self.anchors.insert(self.text.mark(self.cursor(offset))?, name);
        Ok(())
    }

    fn replace(&mut self, range: Range<usize>, new: &str) -> Result<(), Error> {
        // A mark would end with its character, so those in the range move to just after it.
        let (from, to) = (self.cursor(range.start), self.cursor(range.end));
        for mark in self.text.marks_in(from, to)?.collect::<Vec<_>>() {
            self.text.move_mark(mark, to)?;
        }
        self.text.replace_range(range, new.chars());
        Ok(())
    }

    /// The anchors in the text's order, with their offsets.
    fn offsets(&self) -> Result<Vec<(&'static str, usize)>, Error> {
        let offset = |mark| Ok((self.anchors[&mark], self.text.index_of(self.text.locate(mark)?)?));
        self.text.marks_in(self.text.begin(), self.text.end())?.map(offset).collect()
    }

    /// A copy to go back to. Its marks are new ones, so the names are filed again.
    fn snapshot(&self) -> Self {
        let mut anchors = HashMap::new();
        let text = self.text.clone_with_marks(|old, new| {
            anchors.insert(new, self.anchors[&old]);
        });
        Self { text, anchors }
    }

    fn show(&self, step: &str) -> Result<(), Error> {
        let text: String = self.text.range(..self.text.len() - 1).collect();
        println!("{step:8}{text:28}{:?}", self.offsets()?);
        Ok(())
    }
}

fn main() -> Result<(), Error> {
    let mut buffer = Buffer::new("the quick brown fox");
    buffer.anchor("animal", 16)?;
    buffer.anchor("colour", 10)?;
    buffer.show("start")?;

    let mut history = Vec::new();
    for (range, new) in [(4..4, "very "), (15..21, "")] {
        history.push(buffer.snapshot());
        buffer.replace(range, new)?;
        buffer.show("edit")?;
    }
    assert_eq!(
        HashMap::from_iter(buffer.offsets()?),
        HashMap::from([("colour", 15), ("animal", 15)])
    );

    while let Some(earlier) = history.pop() {
        buffer = earlier;
        buffer.show("undo")?;
    }
    assert_eq!(buffer.offsets()?, [("colour", 10), ("animal", 16)]);
    Ok(())
}
