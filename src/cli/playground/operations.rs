//! The playground's operations, as `help` lists them.

use crate::cli::usage::{UsageError, quoted};

pub struct Operation {
    pub name: &'static str,
    /// One that ends in `...` may be repeated, one in brackets may be left out, and one in lower
    /// case stands for itself.
    pub arguments: &'static str,
    /// Whether it gives a cursor or a mark, which can be named.
    pub gives_a_handle: bool,
    meaning: &'static str,
}

const fn plain(name: &'static str, arguments: &'static str, meaning: &'static str) -> Operation {
    Operation { name, arguments, gives_a_handle: false, meaning }
}

const fn handle(name: &'static str, arguments: &'static str, meaning: &'static str) -> Operation {
    Operation { name, arguments, gives_a_handle: true, meaning }
}

/// The forms of one operation stand together.
pub const OPERATIONS: &[Operation] = &[
    plain("push_back", "WORD...", "add each word at the back"),
    plain("push_front", "WORD...", "add each word at the front"),
    plain("pop_back", "", "remove the last word"),
    plain("pop_front", "", "remove the first word"),
    plain("front", "", "print the first word"),
    plain("back", "", "print the last word"),
    handle("begin", "", "the first word"),
    handle("end", "", "the seam between the last and the first"),
    handle("next", "CURSOR", "one step on, around the circle"),
    handle("prev", "CURSOR", "one step back"),
    handle("after", "CURSOR", "one step on; after the last word, the end"),
    handle("advance", "CURSOR STEPS", "many steps; below 0 goes back"),
    handle("cursor_at", "INDEX", "the word with this index, from 0"),
    plain("index_of", "CURSOR", "how many words come before it"),
    plain("get", "CURSOR", "the word there"),
    plain("set", "CURSOR WORD", "change the word there"),
    plain("len", "", "how many words there are"),
    handle("insert", "CURSOR WORD", "add a word before the cursor"),
    handle("insert_after", "CURSOR WORD", "add a word after the cursor"),
    handle("erase", "CURSOR", "remove a word, and give the next"),
    handle("erase_range", "FROM TO", "remove from one cursor up to another"),
    handle("erase_range", "FROM around TO", "the same, across the seam if need be"),
    handle("move_before", "CURSOR TO", "move a word, with its marks"),
    handle("mark", "CURSOR", "a mark, which follows its word"),
    handle("locate", "MARK", "a fresh cursor for a mark's word"),
    plain("unmark", "MARK", "release a mark"),
    handle("rotate_to", "CURSOR", "make this word the first"),
    plain("reverse", "", "reverse the words"),
    plain("sort", "", "sort the words as text, so 10 comes before 9"),
    plain("compact", "", "pack the chunks full"),
    plain("clear", "", "remove every word"),
    plain("with_chunk_size", "SIZE", "start again with a new, empty list"),
    plain("show", "", "draw the ring"),
    plain("buffers", "", "the room in each chunk's buffer"),
    plain("help", "rules", "the chunk rules, which edits cite by number"),
    plain("help", "[OPERATION]", "print this, or one line of it"),
];

impl Operation {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().into()
    }

    pub fn takes(&self, arguments: &[&str]) -> bool {
        let kinds: Vec<&str> = self.arguments.split_whitespace().collect();
        for (kind, given) in kinds.iter().zip(arguments) {
            let stands_for_itself = kind.starts_with(char::is_lowercase);
            if stands_for_itself && !kind.eq_ignore_ascii_case(given) {
                return false;
            }
        }
        if arguments.len() > kinds.len() {
            return self.arguments.ends_with("...");
        }
        let may_lack_the_last = self.arguments.ends_with(']');
        arguments.len() == kinds.len() || (may_lack_the_last && arguments.len() + 1 == kinds.len())
    }

    fn help(&self) -> String {
        let target = if self.gives_a_handle { "NAME =" } else { "" };
        format!("{target:6} {:25} {}", self.usage(), self.meaning)
    }
}

/// The forms of the operation with this name.
pub fn named(name: &str) -> Result<&'static [Operation], UsageError> {
    let mut operations = OPERATIONS.chunk_by(|a, b| a.name == b.name);
    if let Some(forms) = operations.find(|forms| forms[0].name.eq_ignore_ascii_case(name)) {
        return Ok(forms);
    }
    let is_text = !name.contains('\0');
    let advice = if is_text { "`help` lists them" } else { "save the script as UTF-8" };
    Err(UsageError(format!("unknown operation {}; {advice}", quoted(name))))
}

pub fn help_on(name: &str) -> Result<String, UsageError> {
    let lines = named(name)?.iter().map(|form| form.help().trim_start().to_owned());
    Ok(Vec::from_iter(lines).join("\n"))
}

pub fn help() -> String {
    OPERATIONS.iter().map(|operation| operation.help() + "\n").collect::<String>()
        + "`NAME =` is optional. `NAME = OTHER` copies a cursor or a mark, and `A == B` and\n\
           `A != B` compare their places. A cursor is a name, `begin` or `end`, and a mark\n\
           may stand for one. Drawings show a cursor as ^name and a mark as *name. A word\n\
           that starts with `#` or `//` begins a comment, and `quit` leaves."
}
