//! Editing text, against the ropes. Each gets its positions and insertions in its own units.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::{env, fs};

use chunk_list::ChunkList;
use jumprope::{JumpRope, JumpRopeBuf};

use crate::common::Random;
use crate::history::{self, Patch};
use crate::indexed::EDITS;
use crate::race::{self, Finish, Race, timed};
use crate::report::short;

/// Names a history in the JSON form of <https://github.com/josephg/editing-traces>.
const TRACE_VARIABLE: &str = "EDIT_TRACE";

pub struct Edit {
    pub chars: Range<usize>,
    pub bytes: Range<usize>,
    pub text: String,
    pub letters: Vec<char>,
}

pub struct History {
    /// Whether it was recorded or imitated.
    pub source: &'static str,
    pub start: String,
    pub edits: Vec<Edit>,
}

trait Text: 'static {
    const NAME: &str;
    fn new(text: &str) -> Self;
    fn apply(&mut self, edit: &Edit);
    /// The characters in this range. For `crop`, all text up to its end must be ASCII.
    fn part(&self, range: Range<usize>) -> String;
    fn whole(&self) -> String;
    /// Finishes any edit that was put off.
    fn flush(&mut self) {}
}

impl Text for ChunkList<char> {
    const NAME: &str = "ChunkList";

    fn new(text: &str) -> Self {
        text.chars().collect()
    }

    #[inline]
    fn apply(&mut self, edit: &Edit) {
        self.replace_range(edit.chars.clone(), edit.letters.iter().copied());
    }

    fn part(&self, range: Range<usize>) -> String {
        self.range(range).collect()
    }

    fn whole(&self) -> String {
        self.iter().collect()
    }
}

impl Text for JumpRope {
    const NAME: &str = "jumprope";

    fn new(text: &str) -> Self {
        text.into()
    }

    #[inline]
    fn apply(&mut self, edit: &Edit) {
        self.replace(edit.chars.clone(), &edit.text);
    }

    fn part(&self, range: Range<usize>) -> String {
        self.slice_chars(range).collect()
    }

    fn whole(&self) -> String {
        self.to_string()
    }
}

/// This one joins neighbouring edits, and makes them when it is read or edited elsewhere.
impl Text for JumpRopeBuf {
    const NAME: &str = "JumpRopeBuf";

    fn new(text: &str) -> Self {
        Self::new_from_str(text)
    }

    #[inline]
    fn apply(&mut self, edit: &Edit) {
        if !edit.chars.is_empty() {
            self.remove(edit.chars.clone());
        }
        if !edit.text.is_empty() {
            self.insert(edit.chars.start, &edit.text);
        }
    }

    fn part(&self, range: Range<usize>) -> String {
        self.borrow().part(range)
    }

    fn whole(&self) -> String {
        self.borrow().whole()
    }

    fn flush(&mut self) {
        self.borrow();
    }
}

impl Text for crop::Rope {
    const NAME: &str = "crop";

    fn new(text: &str) -> Self {
        text.into()
    }

    #[inline]
    fn apply(&mut self, edit: &Edit) {
        self.replace(edit.bytes.clone(), &edit.text);
    }

    fn part(&self, range: Range<usize>) -> String {
        self.byte_slice(range).to_string()
    }

    fn whole(&self) -> String {
        self.to_string()
    }
}

fn hash(text: String) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// The text that a trace starts from, and its patches.
fn read_trace(path: &str) -> (String, Vec<Patch>) {
    let json = fs::read(path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
    let parse = || -> Result<_, serde_json::Error> {
        let trace: serde_json::Value = serde_json::from_slice(&json)?;
        let mut patches = Vec::new();
        for txn in serde_json::from_value::<Vec<serde_json::Value>>(trace["txns"].clone())? {
            patches.extend(serde_json::from_value::<Vec<Patch>>(txn["patches"].clone())?);
        }
        Ok((serde_json::from_value(trace["startContent"].clone())?, patches))
    };
    parse().unwrap_or_else(|error| panic!("{path} is not an uncompressed trace: {error}"))
}

/// Plays the patches once, to learn their offsets in bytes.
fn in_all_units(start: &str, patches: Vec<Patch>) -> Vec<Edit> {
    let mut widths: Vec<u8> = start.chars().map(|letter| letter.len_utf8() as u8).collect();
    let convert = |(position, deleted, text): Patch| {
        let bytes_in = |range| -> usize {
            widths[range as Range<usize>].iter().map(|&width| usize::from(width)).sum()
        };
        let (chars, first_byte) = (position..position + deleted, bytes_in(0..position));
        let bytes = first_byte..first_byte + bytes_in(chars.clone());
        widths.splice(chars.clone(), text.chars().map(|letter| letter.len_utf8() as u8));
        Edit { chars, bytes, letters: text.chars().collect(), text }
    };
    patches.into_iter().map(convert).collect()
}

impl History {
    pub fn load() -> Self {
        let (source, (start, patches)) = match env::var(TRACE_VARIABLE) {
            Ok(path) => ("recorded", read_trace(&path)),
            Err(_) => ("imitated", (String::new(), history::imitate(1, 40_000, 50_000))),
        };
        Self { source, edits: in_all_units(&start, patches), start }
    }
}

pub fn history(History { source, start, edits }: &History) -> Option<Finish> {
    fn enter<'a, T: Text>(race: &mut Race<'a>, start: &'a str, edits: &'a [Edit]) {
        race.enter(T::NAME, move || {
            let mut text = T::new(start);
            let replay = || {
                edits.iter().for_each(|edit| text.apply(edit));
                text.flush();
                text
            };
            timed(replay, |text| hash(text.whole()))
        });
    }
    race::run(&format!("Editing history, {source}"), edits.len() as u64, |race| {
        enter::<ChunkList<char>>(race, start, edits);
        enter::<JumpRope>(race, start, edits);
        enter::<JumpRopeBuf>(race, start, edits);
        enter::<crop::Rope>(race, start, edits);
    })
}

/// The ropes hold this ASCII text in a byte a letter, where `char` takes four.
pub fn random_edits(len: u64) -> Option<Finish> {
    fn enter<T: Text>(race: &mut Race, len: usize) {
        let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
        let mut text = T::new(&(0..len).map(letter).collect::<String>());
        let mut random = Random::new();
        race.enter(T::NAME, move || {
            let edit = |nth| {
                let (at, deleted) = (random.below(len), nth % 2);
                let letters = vec![letter(nth); 1 - deleted];
                let (chars, bytes) = (at..at + deleted, at..at + deleted);
                Edit { chars, bytes, text: letters.iter().collect(), letters }
            };
            let edits: Vec<Edit> = (0..EDITS as usize).map(edit).collect();
            let (time, _) = timed(|| edits.iter().for_each(|edit| text.apply(edit)), |()| 0);
            let last = edits[edits.len() - 1].chars.start;
            (time, hash(text.part(last.saturating_sub(20)..len.min(last + 20))))
        });
    }
    race::run(&format!("Random edit in text, {}", short(len)), EDITS, |race| {
        enter::<ChunkList<char>>(race, len as usize);
        enter::<JumpRope>(race, len as usize);
        enter::<crop::Rope>(race, len as usize);
    })
}
