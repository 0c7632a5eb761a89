//! The playground's operations, and reading one from a line: `[NAME =] OPERATION [ARGUMENT...]`.

use crate::cli::usage::{UsageError, quoted};

pub struct Operation {
    pub name: &'static str,
    /// One that ends in `...` may be repeated, and one in brackets may be left out.
    arguments: &'static str,
    /// Whether it gives a cursor or a mark, which can be named.
    gives_a_handle: bool,
    meaning: &'static str,
}

const fn plain(name: &'static str, arguments: &'static str, meaning: &'static str) -> Operation {
    Operation { name, arguments, gives_a_handle: false, meaning }
}

const fn handle(name: &'static str, arguments: &'static str, meaning: &'static str) -> Operation {
    Operation { name, arguments, gives_a_handle: true, meaning }
}

pub const OPERATIONS: &[Operation] = &[
    plain("push_back", "WORD...", "add each word at the back"),
    plain("push_front", "WORD...", "add each word at the front"),
    plain("pop_back", "", "remove the last word"),
    plain("pop_front", "", "remove the first word"),
    handle("begin", "", "the first word"),
    handle("end", "", "the seam between the last and the first"),
    handle("next", "CURSOR", "one step on, round the circle"),
    handle("prev", "CURSOR", "one step back"),
    handle("advance", "CURSOR STEPS", "many steps; below 0 goes back"),
    handle("cursor_at", "INDEX", "the word with this index, from 0"),
    plain("index_of", "CURSOR", "how many words stand before it"),
    plain("get", "CURSOR", "the word there"),
    plain("len", "", "how many words there are"),
    handle("insert", "CURSOR WORD", "add a word before the cursor"),
    handle("insert_after", "CURSOR WORD", "add a word after the cursor"),
    handle("erase", "CURSOR", "remove a word, and give the next"),
    handle("erase_range", "FROM TO", "remove from one cursor up to another"),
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
    plain("help", "[OPERATION]", "print this, or one line of it"),
];

impl Operation {
    fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().into()
    }

    fn takes(&self, count: usize) -> bool {
        let listed = self.arguments.split_whitespace().count();
        count == listed
            || (count > listed && self.arguments.ends_with("..."))
            || (count + 1 == listed && self.arguments.ends_with(']'))
    }

    pub fn help(&self) -> String {
        let target = if self.gives_a_handle { "NAME =" } else { "" };
        format!("{target:6} {:26}{}", self.usage(), self.meaning)
    }
}

pub fn help() -> String {
    OPERATIONS.iter().map(|operation| operation.help() + "\n").collect::<String>()
        + "`NAME =` is optional. A cursor is a name, `begin` or `end`. Drawings show a\n\
           cursor as ^name and a mark as *name. A word that starts with `#` begins a\n\
           comment, and `quit` leaves."
}

pub struct Statement<'a> {
    pub target: Option<&'a str>,
    pub operation: &'static str,
    /// As many as the operation takes.
    pub arguments: Vec<&'a str>,
}

/// A line as text, and the part of it before any comment.
pub fn decode(bytes: &[u8]) -> Result<(&str, &str), UsageError> {
    let refusal = |_| UsageError("the line is not UTF-8; save the script as UTF-8".into());
    let line = std::str::from_utf8(bytes).map_err(refusal)?;
    let starts_a_word =
        |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let comment = line.match_indices('#').map(|(at, _)| at).find(starts_a_word);
    Ok((line, &line[..comment.unwrap_or(line.len())]))
}

/// `None` for a blank line.
pub fn parse(line: &str) -> Result<Option<Statement<'_>>, UsageError> {
    let (target, call) = split_target(line).map_or((None, line), |(name, call)| (Some(name), call));
    let mut words = call.split_whitespace();
    let Some(name) = words.next() else {
        return target.map_or(Ok(None), |_| Err(UsageError("an operation must follow `=`".into())));
    };
    let operation = operation_named(name)?;
    let arguments: Vec<_> = words.collect();
    if !operation.takes(arguments.len()) {
        return Err(UsageError(format!("expected `{}`", operation.usage())));
    }
    for (kind, argument) in operation.arguments.split_whitespace().zip(&arguments) {
        match kind {
            "CURSOR" | "FROM" | "TO" | "MARK" => check_name(argument)?,
            "[OPERATION]" => _ = operation_named(argument)?,
            _ => {}
        }
    }
    if let Some(target) = target {
        check_target(target, operation)?;
    }
    Ok(Some(Statement { target, operation: operation.name, arguments }))
}

/// The two sides of `NAME =`. In `push_back == !=` there is none, since no operation follows.
fn split_target(line: &str) -> Option<(&str, &str)> {
    let (left, call) = line.split_once('=')?;
    let first_operation = |text: &str| operation_named(text.split_whitespace().next()?).ok();
    let is_a_word = first_operation(left).is_some_and(|left| left.arguments.starts_with("WORD"))
        && first_operation(call).is_none();
    (left.split_whitespace().count() <= 1 && !is_a_word).then_some((left.trim(), call))
}

pub fn operation_named(name: &str) -> Result<&'static Operation, UsageError> {
    let known = OPERATIONS.iter().find(|operation| operation.name.eq_ignore_ascii_case(name));
    known.ok_or_else(|| {
        let is_text = !name.contains('\0');
        let advice = if is_text { "`help` lists them" } else { "save the script as UTF-8" };
        UsageError(format!("unknown operation {}; {advice}", quoted(name)))
    })
}

fn check_name(name: &str) -> Result<(), UsageError> {
    let is_word = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    if is_word && !name.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(());
    }
    let advice = if name.parse::<usize>().is_ok() { "; `cursor_at` takes an index" } else { "" };
    let rule = "a name is a letter and then letters, digits or _";
    Err(UsageError(format!("{rule}, not {}{advice}", quoted(name))))
}

fn check_target(name: &str, operation: &Operation) -> Result<(), UsageError> {
    let cause = if !operation.gives_a_handle {
        format!("`{}` gives no cursor or mark to name", operation.name)
    } else if ["begin", "end"].iter().any(|word| name.eq_ignore_ascii_case(word)) {
        "`begin` and `end` always mean the list's own, so choose another name".into()
    } else {
        return check_name(name);
    };
    Err(UsageError(cause))
}
