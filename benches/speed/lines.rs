//! An editing history that asks for the line after each patch, against the ropes that count lines.

use chunk_list::{Measure, MeasuredList};

use crate::common::mix;
use crate::race::{self, Finish, Race, timed};
use crate::text::{Edit, History};

enum Newlines {}

impl Measure<char> for Newlines {
    type Sum = usize;

    #[inline]
    fn of(&letter: &char) -> usize {
        usize::from(letter == '\n')
    }
}

/// `apply` makes an edit, and gives the line in which the new text ends.
fn enter<'a, T>(
    race: &mut Race<'a>,
    (name, history): (&str, &'a History),
    new: fn(&'a str) -> T,
    apply: impl Fn(&mut T, &Edit) -> usize + 'a,
) where
    T: 'a,
{
    race.enter(name, move || {
        let mut text = new(&history.start);
        let step = |checksum, edit| mix(checksum, apply(&mut text, edit) as u64);
        timed(|| history.edits.iter().fold(0, step), u64::from)
    });
}

pub fn race(history: &History) -> Option<Finish> {
    let name = format!("The line after each patch, {}", history.source);
    race::run(&name, history.edits.len() as u64, |race| {
        let new = |text: &str| MeasuredList::<char, Newlines>::from_iter(text.chars());
        enter(race, ("MeasuredList", history), new, |text, edit| {
            text.replace_range(edit.chars.clone(), edit.letters.iter().copied());
            text.sum(..edit.chars.start + edit.letters.len())
        });
        enter(race, ("ropey", history), ropey::Rope::from, |text, edit| {
            if !edit.chars.is_empty() {
                text.remove(edit.chars.clone());
            }
            if !edit.text.is_empty() {
                text.insert(edit.chars.start, &edit.text);
            }
            text.char_to_line(edit.chars.start + edit.letters.len())
        });
        enter(race, ("crop", history), crop::Rope::from, |text, edit| {
            text.replace(edit.bytes.clone(), &edit.text);
            text.line_of_byte(edit.bytes.start + edit.text.len())
        });
    })
}
