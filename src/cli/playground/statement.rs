//! Reading a statement from a line: `[NAME =] OPERATION [ARGUMENT...]`, `NAME = OTHER` or `A == B`.

use super::operations::{self, Operation};
use crate::cli::usage::{UsageError, quoted};

pub struct Statement<'a> {
    pub target: Option<&'a str>,
    /// An operation's name, or `=` for a copy, or `==` or `!=`.
    pub operation: &'static str,
    /// As many as the operation takes.
    pub arguments: Vec<&'a str>,
    /// Those of the arguments that name a cursor or a mark.
    pub handles: Vec<&'a str>,
}

impl<'a> Statement<'a> {
    /// A copy or a comparison, whose arguments are all handles.
    fn on_handles(target: Option<&'a str>, operation: &'static str, handles: Vec<&'a str>) -> Self {
        Self { target, operation, arguments: handles.clone(), handles }
    }
}

/// A line without any comment or closing semicolon. Only a comment may have bytes that are not UTF-8.
pub fn code_of(line: &[u8]) -> Result<&str, UsageError> {
    let valid = line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let code = match comment_start(valid) {
        Some(start) => valid[..start].trim_end(),
        None if valid.len() == line.len() => valid.trim_end(),
        None => return Err(UsageError("the line is not UTF-8; save the script as UTF-8".into())),
    };
    Ok(code.strip_suffix(';').unwrap_or(code))
}

fn comment_start(line: &str) -> Option<usize> {
    for (offset, _) in line.char_indices() {
        let (before, rest) = line.split_at(offset);
        let starts_a_word = before.chars().next_back().is_none_or(char::is_whitespace);
        if starts_a_word && rest.starts_with('#') {
            return Some(offset);
        }
        if (starts_a_word || before.ends_with(';')) && rest.starts_with("//") {
            return Some(offset);
        }
    }
    None
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split_whitespace().map(|word| word.strip_suffix(',').unwrap_or(word));
    words.filter(|word| !word.is_empty()).collect()
}

/// `None` for a blank line. A handle may share its name with an operation, as `prev` often does, so
/// `is_named` says which handles there are.
pub fn parse(
    line: &str,
    is_named: impl Fn(&str) -> bool,
) -> Result<Option<Statement<'_>>, UsageError> {
    let statement = if let Some(comparison) = parse_comparison(line) {
        comparison
    } else if let Some((target, call)) = split_target(line) {
        parse_assignment(target, &words(call), is_named)?
    } else if let [name, arguments @ ..] = &words(line)[..] {
        parse_call(None, name, arguments)?
    } else {
        return Ok(None);
    };
    for name in &statement.handles {
        check_name(name)?;
    }
    if let Some(target) = statement.target {
        check_target(target)?;
    }
    Ok(Some(statement))
}

/// `words` are those after the `=`.
fn parse_assignment<'a>(
    target: &'a str,
    words: &[&'a str],
    is_named: impl Fn(&str) -> bool,
) -> Result<Statement<'a>, UsageError> {
    match *words {
        [] => Err(UsageError("an operation must follow `=`".into())),
        [other] if is_named(other) => Ok(Statement::on_handles(Some(target), "=", vec![other])),
        [other] if check_name(other).is_ok() && operations::named(other).is_err() => {
            Err(UsageError(format!("no operation, cursor or mark is named {}", quoted(other))))
        }
        [name, ref arguments @ ..] => parse_call(Some(target), name, arguments),
    }
}

fn parse_call<'a>(
    target: Option<&'a str>,
    name: &str,
    arguments: &[&'a str],
) -> Result<Statement<'a>, UsageError> {
    let forms = operations::named(name)?;
    let Some(operation) = forms.iter().find(|form| form.takes(arguments)) else {
        let usages = Vec::from_iter(forms.iter().map(Operation::usage));
        return Err(UsageError(format!("expected `{}`", usages.join("` or `"))));
    };
    if target.is_some() && !operation.gives_a_handle {
        return Err(UsageError(format!("`{}` gives no cursor or mark to name", operation.name)));
    }
    let mut handles = Vec::new();
    for (kind, &argument) in operation.arguments.split_whitespace().zip(arguments) {
        match kind {
            "CURSOR" | "FROM" | "TO" | "MARK" => handles.push(argument),
            "[OPERATION]" => {
                operations::named(argument)?;
            }
            _ => {}
        }
    }
    Ok(Statement { target, operation: operation.name, arguments: arguments.into(), handles })
}

/// Whether what follows this word is a list of words, in which `=` is text like any other.
fn takes_words(word: &str) -> bool {
    operations::named(word).is_ok_and(|forms| forms[0].arguments.starts_with("WORD"))
}

/// `A == B` or `A != B`.
fn parse_comparison(line: &str) -> Option<Statement<'_>> {
    for sign in ["==", "!="] {
        let Some((left, right)) = line.split_once(sign) else { continue };
        let [left] = words(left)[..] else { continue };
        let [right] = words(right)[..] else { continue };
        if !takes_words(left) {
            return Some(Statement::on_handles(None, sign, vec![left, right]));
        }
    }
    None
}

/// The two sides of `NAME =`. In `push_back == !=` there is none, since no operation follows.
fn split_target(line: &str) -> Option<(&str, &str)> {
    let (left, call) = line.split_once('=')?;
    let calls = call.split_whitespace().next().is_some_and(|name| operations::named(name).is_ok());
    let is_a_word = left.split_whitespace().next().is_some_and(takes_words) && !calls;
    if is_a_word || left.split_whitespace().count() > 1 {
        return None;
    }
    Some((left.trim(), call))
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

fn check_target(name: &str) -> Result<(), UsageError> {
    if ["begin", "end"].iter().any(|word| name.eq_ignore_ascii_case(word)) {
        let cause = "`begin` and `end` always mean the list's own, so choose another name";
        return Err(UsageError(cause.into()));
    }
    check_name(name)
}
