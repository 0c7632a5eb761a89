//! A text buffer with lines, offsets, anchors and undo. Run it with `cargo run --example editor`.

use std::ops::{Add, Range};

use chunk_list::{Error, Mark, Measure, MeasuredList};

/// How far some text reaches. The sum of all that is before a character is its position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Extent {
    line: usize,
    column: usize,
    utf8: usize,
    utf16: usize,
}

impl Add for Extent {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        Self {
            line: self.line + right.line,
            column: if right.line > 0 { right.column } else { self.column + right.column },
            utf8: self.utf8 + right.utf8,
            utf16: self.utf16 + right.utf16,
        }
    }
}

impl Measure<char> for Extent {
    type Sum = Self;

    fn of(&letter: &char) -> Self {
        let line = usize::from(letter == '\n');
        Self { line, column: 1 - line, utf8: letter.len_utf8(), utf16: letter.len_utf16() }
    }
}

/// The edit that takes another back, and the indices of the anchors which that one moved.
struct Undo {
    range: Range<usize>,
    text: String,
    anchors: Vec<SavedAnchor>,
}

struct SavedAnchor {
    mark: Mark,
    index: usize,
}

struct Buffer {
    /// Always ends in a newline, so that every position has a character for an anchor to hold.
    text: MeasuredList<char, Extent>,
    history: Vec<Undo>,
}

impl Buffer {
    fn new(text: &str) -> Self {
        Self { text: text.chars().chain(['\n']).collect(), history: Vec::new() }
    }

    fn anchor(&mut self, index: usize) -> Result<Mark, Error> {
        self.text.mark(index)
    }

    fn position(&self, anchor: Mark) -> Result<Extent, Error> {
        self.text.sum_before(anchor)
    }

    /// The index at a line and a column. A column beyond its line gives that line's end.
    fn index_at(&self, line: usize, column: usize) -> Option<usize> {
        let (index, _) = self.text.seek(|end| (end.line, end.column) > (line, column))?;
        Some(index)
    }

    /// The index at an offset in UTF-16, which is how language servers count.
    fn index_at_utf16(&self, offset: usize) -> Option<usize> {
        let (index, _) = self.text.seek(|end| end.utf16 > offset)?;
        Some(index)
    }

    fn replace(&mut self, range: Range<usize>, new: &str) -> Result<(), Error> {
        let mut anchors = Vec::new();
        for mark in self.text.marks_in(range.start, range.end)? {
            let index = self.text.index_of(mark)?;
            anchors.push(SavedAnchor { mark, index });
        }
        let undo = Undo {
            range: range.start..range.start + new.chars().count(),
            text: self.text.range(range.clone()).collect(),
            anchors,
        };
        self.apply(range, new)?;
        self.history.push(undo);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Error> {
        let Some(Undo { range, text, anchors }) = self.history.pop() else { return Ok(()) };
        self.apply(range, &text)?;
        for anchor in anchors {
            self.text.move_mark(anchor.mark, anchor.index)?;
        }
        Ok(())
    }

    /// A mark would end with its character, so those in the range move to what takes its place.
    fn apply(&mut self, range: Range<usize>, new: &str) -> Result<(), Error> {
        assert!(range.end < self.text.len(), "the last newline stays");
        self.text.insert_many(range.end, new.chars())?;
        self.text.move_marks(range.start, range.end, range.end)?;
        self.text.erase_range(range.start, range.end)?;
        Ok(())
    }
}

fn main() -> Result<(), Error> {
    let mut buffer = Buffer::new("let café = 1;\nlet 🦀 = café;");
    let crab = buffer.anchor(buffer.index_at(1, 4).unwrap())?;
    let use_of_cafe = buffer.anchor(buffer.index_at_utf16(23).unwrap())?;
    let at_first = Extent { line: 1, column: 8, utf8: 26, utf16: 23 };
    assert_eq!(buffer.position(use_of_cafe)?, at_first);
    assert_eq!(buffer.index_at(0, 99), Some(13));

    buffer.replace(0..0, "// Two names\n")?;
    buffer.replace(buffer.index_at(2, 0).unwrap()..buffer.index_at(2, 5).unwrap(), "x")?;
    print!("{}", String::from_iter(&buffer.text));
    println!("The second `café` is at {:?}.", buffer.position(use_of_cafe)?);
    assert_eq!(buffer.position(use_of_cafe)?, Extent { line: 2, column: 4, utf8: 32, utf16: 31 });
    assert_eq!(buffer.text[crab], 'x');

    buffer.undo()?;
    buffer.undo()?;
    assert_eq!((buffer.text[crab], buffer.position(use_of_cafe)?), ('🦀', at_first));

    // An edit takes time in proportion to its anchors: type over half of them, and delete the rest.
    const MANY: usize = 80_000;
    let mut buffer = Buffer::new(&"a".repeat(MANY));
    let mut anchors = Vec::new();
    for index in 0..MANY {
        anchors.push(buffer.anchor(index)?);
    }
    buffer.replace(0..MANY / 2, "b")?;
    buffer.replace(1..1 + MANY / 2, "")?;
    assert_eq!(buffer.text.marks_at(1)?.count(), MANY / 2);
    buffer.undo()?;
    buffer.undo()?;
    assert!(anchors.iter().map(|&mark| buffer.text.index_of(mark)).eq((0..MANY).map(Ok)));
    println!("{MANY} anchors went through two edits, and came back.");
    Ok(())
}
