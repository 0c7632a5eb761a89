//! Reading a statement from a line: `[NAME =] OPERATION [ARGUMENT...]`, `NAME = OTHER` or `A == B`.

use std::borrow::Cow;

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

/// A line as text to show, and its statement without any comment or closing semicolon.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &str), UsageError> {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let starts_a_comment = |&at: &usize| {
        let (before, rest) = valid.split_at(at);
        let starts_a_word = before.chars().next_back().is_none_or(char::is_whitespace);
        (starts_a_word && rest.starts_with('#'))
            || ((starts_a_word || before.ends_with(';')) && rest.starts_with("//"))
    };
    let code = match valid.char_indices().map(|(at, _)| at).find(starts_a_comment) {
        Some(comment) => valid[..comment].trim_end(),
        None if valid.len() == bytes.len() => valid.trim_end(),
        None => return Err(UsageError("the line is not UTF-8; save the script as UTF-8".into())),
    };
    Ok((String::from_utf8_lossy(bytes), code.strip_suffix(';').unwrap_or(code)))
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
    let of_handles = |target, operation, handles: Vec<_>| Statement {
        target,
        operation,
        arguments: handles.clone(),
        handles,
    };
    let statement = if let Some((sign, sides)) = split_comparison(line) {
        of_handles(None, sign, sides.into())
    } else {
        let (target, call) = split_target(line).unzip();
        match (target, &words(call.unwrap_or(line))[..]) {
            (None, []) => return Ok(None),
            (Some(_), []) => return Err(UsageError("an operation must follow `=`".into())),
            (Some(_), &[other]) if is_named(other) => of_handles(target, "=", vec![other]),
            (Some(_), &[other])
                if check_name(other).is_ok() && operations::named(other).is_err() =>
            {
                let cause = format!("no operation, cursor or mark is named {}", quoted(other));
                return Err(UsageError(cause));
            }
            (_, [name, arguments @ ..]) => parse_call(target, name, arguments)?,
        }
    };
    statement.handles.iter().try_for_each(|name| check_name(name))?;
    statement.target.map_or(Ok(()), check_target)?;
    Ok(Some(statement))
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
            "[OPERATION]" => _ = operations::named(argument)?,
            _ => {}
        }
    }
    Ok(Statement { target, operation: operation.name, arguments: arguments.into(), handles })
}

/// Whether what follows this word is a list of words, in which `=` is text like any other.
fn takes_words(word: &str) -> bool {
    operations::named(word).is_ok_and(|forms| forms[0].arguments.starts_with("WORD"))
}

/// The sign and the two sides of `A == B` or `A != B`.
fn split_comparison(line: &str) -> Option<(&'static str, [&str; 2])> {
    ["==", "!="].into_iter().find_map(|sign| {
        let (left, right) = line.split_once(sign)?;
        match (&words(left)[..], &words(right)[..]) {
            (&[left], &[right]) if !takes_words(left) => Some((sign, [left, right])),
            _ => None,
        }
    })
}

/// The two sides of `NAME =`. In `push_back == !=` there is none, since no operation follows.
fn split_target(line: &str) -> Option<(&str, &str)> {
    let (left, call) = line.split_once('=')?;
    let calls = call.split_whitespace().next().is_some_and(|name| operations::named(name).is_ok());
    let is_a_word = left.split_whitespace().next().is_some_and(takes_words) && !calls;
    (left.split_whitespace().count() <= 1 && !is_a_word).then_some((left.trim(), call))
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
