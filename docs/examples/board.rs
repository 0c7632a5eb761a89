//! A kanban board as one list, in which a heading starts each column. Run it with
//! `cargo run --example board`.

use std::ops::{Add, Range};

use chunk_list::{End, Error, Mark, Measure, MeasuredList, Position};

struct Row {
    title: &'static str,
    /// A card's story points, or `None` for a heading.
    points: Option<u32>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    headings: usize,
    points: u32,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, later: Self) -> Self {
        Self { headings: self.headings + later.headings, points: self.points + later.points }
    }
}

impl Measure<Row> for Tally {
    type Sum = Self;

    fn of(row: &Row) -> Self {
        Self { headings: usize::from(row.points.is_none()), points: row.points.unwrap_or(0) }
    }
}

/// Each heading is followed by its column's cards. A mark names a card, or a column by its heading.
#[derive(Default)]
struct Board {
    rows: MeasuredList<Row, Tally>,
}

impl Board {
    fn add_column(&mut self, title: &'static str) -> Result<Mark, Error> {
        Ok(self.rows.insert_marked(End, Row { title, points: None })?)
    }

    fn add_card(&mut self, column: Mark, title: &'static str, points: u32) -> Result<Mark, Error> {
        let bottom = self.cards(column)?.end;
        Ok(self.rows.insert_marked(bottom, Row { title, points: Some(points) })?)
    }

    /// The indices of a column's cards, which end at the next heading.
    fn cards(&self, column: Mark) -> Result<Range<usize>, Error> {
        let start = self.rows.index_of(column)? + 1;
        match self.rows.seek_in(start.., |later| later.headings > 0) {
            Some((next_heading, _)) => Ok(start..next_heading),
            None => Ok(start..self.rows.len()),
        }
    }

    fn length_and_points(&self, column: Mark) -> Result<(usize, u32), Error> {
        let cards = self.cards(column)?;
        Ok((cards.len(), self.rows.sum(cards).points))
    }

    /// The title of a card's column, and how many cards are above it there.
    fn column_and_rank(&self, card: Mark) -> Result<(&'static str, usize), Error> {
        let index = self.rows.index_of(card)?;
        let found = self.rows.rseek_in(..index, |earlier| earlier.headings > 0);
        let (heading, _) = found.expect("the board starts with a heading");
        Ok((self.rows[heading].title, index - heading - 1))
    }

    /// Drops a card just below a row, which is another card or a heading.
    fn drag(&mut self, card: Mark, below: Mark) -> Result<(), Error> {
        let target = self.rows.after(below)?;
        self.rows.move_before(card, target)?;
        Ok(())
    }

    /// Drops cards from any columns just below a row, in the order that they had on the board.
    fn drag_selection(&mut self, cards: &[Mark], mut below: Mark) -> Result<(), Error> {
        let mut in_order = Vec::new();
        for &card in cards {
            in_order.push((self.rows.index_of(card)?, card));
        }
        in_order.sort_by_key(|&(index, _)| index);
        for (_, card) in in_order {
            self.drag(card, below)?;
            below = card;
        }
        Ok(())
    }

    /// Moves a column, with its cards, to before another column or to the end.
    fn move_column(&mut self, column: Mark, before: impl Position) -> Result<(), Error> {
        let end = self.cards(column)?.end;
        self.rows.move_range(column, end, before)?;
        Ok(())
    }

    /// Prints the board on one line, and returns that.
    fn show(&self, step: &str) -> String {
        let word = |row: &Row| match row.points {
            None => format!("{}:", row.title),
            Some(_) => row.title.into(),
        };
        let line = Vec::from_iter(self.rows.iter().map(word)).join(" ");
        println!("{step:18}{line}");
        line
    }
}

fn main() -> Result<(), Error> {
    let mut board = Board::default();
    let todo = board.add_column("Todo")?;
    let doing = board.add_column("Doing")?;
    let done = board.add_column("Done")?;
    let login = board.add_card(todo, "login", 5)?;
    let search = board.add_card(todo, "search", 8)?;
    let tests = board.add_card(doing, "tests", 3)?;
    let export = board.add_card(todo, "export", 2)?;
    assert_eq!(board.show("at first"), "Todo: login search export Doing: tests Done:");
    assert_eq!(board.column_and_rank(export)?, ("Todo", 2));
    assert_eq!([board.length_and_points(todo)?, board.length_and_points(done)?], [(3, 15), (0, 0)]);

    board.drag(search, tests)?;
    assert_eq!(board.show("a drag"), "Todo: login export Doing: tests search Done:");
    assert_eq!(board.column_and_rank(search)?, ("Doing", 1));
    assert_eq!(board.length_and_points(doing)?, (2, 11));

    board.drag_selection(&[tests, login], done)?;
    assert_eq!(board.show("a selection"), "Todo: export Doing: search Done: login tests");
    assert_eq!(board.length_and_points(done)?, (2, 8));

    board.move_column(done, todo)?;
    board.move_column(todo, End)?;
    assert_eq!(board.show("columns reordered"), "Done: login tests Doing: search Todo: export");
    assert_eq!(board.column_and_rank(tests)?, ("Done", 1));
    assert_eq!(board.length_and_points(todo)?, (1, 2));

    board.rows.erase(login)?;
    assert_eq!(board.column_and_rank(login), Err(Error::Stale));
    assert_eq!(board.column_and_rank(tests)?, ("Done", 0));
    Ok(())
}
