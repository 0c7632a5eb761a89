//! Showing a student who has typed C++ how to write what they meant.

use super::operations::OPERATIONS;
use super::statement;
use crate::cli::usage::{UsageError, printable};

/// A longer line is not repeated in a message.
const MOST_BYTES: usize = 80;

/// C++'s names for operations that have another here.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("size", "len"),
    ("length", "len"),
    ("empty", "len"),
    ("print", "show"),
    ("dump", "show"),
    ("remove", "erase"),
];

const NOT_CPP: &str = "the playground does not run C++. `get` reads a word and `set` changes one; \
                       docs/design.md has a table of C++ names";

const ONE_LIST: &str = "the one list is there already, and `--chunk-size` sets its chunk size";

/// Says how to write a line that was refused, if it can be read as C++.
pub fn add(mut cause: UsageError, line: &str, is_named: impl Fn(&str) -> bool) -> UsageError {
    let line = line.trim().trim_end_matches(';').trim_end();
    let declares_a_list = line.to_ascii_lowercase().contains("list<") && !line.contains(">::");
    let mut meant = translate(line);
    if is_only_cpp(line) {
        cause = UsageError(NOT_CPP.into());
    } else if declares_a_list {
        cause = UsageError(ONE_LIST.into());
        meant = declared_size(line).map(|size| format!("with_chunk_size {size}"));
    }

    let Some(meant) = meant else { return cause };
    let is_sound = matches!(statement::parse(&meant, is_named), Ok(Some(_)));
    if is_sound && meant.len() <= MOST_BYTES {
        UsageError(format!("{cause}. Did you mean `{}`?", printable(&meant)))
    } else {
        cause
    }
}

/// The 4 of `List<int> list(4)` or `List<int> list{4}`.
fn declared_size(line: &str) -> Option<usize> {
    let (_, size) = line.trim_end_matches([')', '}']).rsplit_once(['(', '{'])?;
    size.trim().parse().ok()
}

/// Whether this is a loop, a test, output or an assignment through `*`. No operation looks like those.
fn is_only_cpp(line: &str) -> bool {
    let first = line.trim_start_matches("std::").split(|c: char| !c.is_alphanumeric()).next();
    matches!(first, Some("for" | "while" | "if" | "cout" | "cerr" | "printf"))
        || (line.starts_with('*') && line.contains('='))
}

fn translate(line: &str) -> Option<String> {
    if let Some((name, steps)) = line.split_once("+=") {
        return Some(format!("{0} = advance {0} {1}", name.trim(), steps.trim()));
    }
    if let Some((name, steps)) = line.split_once("-=") {
        return Some(format!("{0} = advance {0} -{1}", name.trim(), steps.trim()));
    }
    for (sign, step) in [("++", "next"), ("--", "prev")] {
        if let Some(name) = line.strip_suffix(sign).or(line.strip_prefix(sign)) {
            return Some(format!("{0} = {step} {0}", name.trim()));
        }
    }
    if let Some(name) = line.strip_prefix('*') {
        return Some(match name.split_once('=') {
            Some((name, word)) => {
                format!("set {} {}", name.trim(), word.trim().trim_matches(['"', '\'']))
            }
            None => format!("get {}", name.trim()),
        });
    }
    match line.split_once('=') {
        Some((left, call)) if !left.contains('(') => {
            // A type, or `auto`, may stand before the name.
            let name = left.split_whitespace().last()?;
            Some(format!("{name} = {}", call_in(call)?))
        }
        _ => call_in(line),
    }
}

/// A call without its object, brackets, commas and quotes, and with the operation's own name.
fn call_in(text: &str) -> Option<String> {
    let words = text.split(|c: char| c.is_whitespace() || "(),\"'".contains(c));
    let mut words = words.filter(|word| !word.is_empty());
    let mut name = own_name(member(words.next()?));
    let mut arguments = Vec::new();
    for word in words {
        arguments.push(match member(word) {
            _ if name == "help" => own_name(word),
            end @ ("begin" | "end") => end,
            _ => word,
        });
    }
    // C++ erases a range with the same name as one element.
    if name == "erase" && arguments.len() == 2 {
        name = "erase_range";
    }
    arguments.insert(0, name);
    Some(arguments.join(" "))
}

/// The `size` of `list.size` or `list->size`.
fn member(word: &str) -> &str {
    word.rsplit(['.', '>']).next().unwrap_or(word)
}

/// The operation that a name stands for, as `pushback` and `pushBack` do for `push_back`.
fn own_name(name: &str) -> &str {
    let letters = name.replace(['_', '-'], "");
    let is_meant = |known: &str| known.replace('_', "").eq_ignore_ascii_case(&letters);
    if let Some(operation) = OPERATIONS.iter().find(|operation| is_meant(operation.name)) {
        return operation.name;
    }
    for (theirs, ours) in OTHER_NAMES {
        if is_meant(theirs) {
            return ours;
        }
    }
    name
}
