//! A front for `argh`, adding what it lacks: negative positionals, `--option=value`, `--version`,
//! and one-line errors that say what is accepted.

use std::ffi::OsString;

use argh::{ArgsInfo, CommandInfoWithArgs, FlagInfoKind, FromArgs, Optionality};

use super::usage::{UsageError, quoted};

pub enum Request<A> {
    Play(A),
    /// Help or the version.
    Print(String),
}

pub fn parse<A: FromArgs + ArgsInfo>(
    name: &str,
    args: impl Iterator<Item = OsString>,
) -> Result<Request<A>, UsageError> {
    let args = args.map(into_text).collect::<Result<Vec<_>, _>>()?;
    let given = |flag| args.iter().take_while(|&arg| arg != "--").any(|arg| arg == flag);
    let args = if given("-h") || given("--help") {
        vec!["--help"]
    } else if given("--version") {
        return Ok(Request::Print(format!("{name} {}", env!("CARGO_PKG_VERSION"))));
    } else {
        normalize(&args, &A::get_args_info())?
    };
    match A::from_args(&[name], &args) {
        Ok(args) => Ok(Request::Play(args)),
        Err(exit) if exit.status.is_ok() => Ok(Request::Print(wrap_help(&exit.output))),
        Err(exit) => Err(UsageError(exit.output.trim().escape_debug().to_string())),
    }
}

/// `argh` wraps the arguments' descriptions to 80 columns, but not the usage or the summary.
fn wrap_help(help: &str) -> String {
    let mut lines = Vec::new();
    for long_line in help.lines() {
        // The usage is the first line. It breaks between its options, which line up under the first.
        let first_option = if lines.is_empty() { long_line.find('[') } else { None };
        let breaks_after = if first_option.is_some() { "] " } else { " " };
        let indent = first_option.unwrap_or(0);
        let mut line = String::new();
        for part in long_line.split_inclusive(breaks_after) {
            if line.len() + part.trim_end().len() > 80 {
                lines.push(line.trim_end().to_owned());
                line = " ".repeat(indent);
            }
            line += part;
        }
        lines.push(line);
    }
    lines.join("\n")
}

fn into_text(arg: OsString) -> Result<String, UsageError> {
    arg.into_string().map_err(|arg| {
        UsageError(format!("the argument {} is not valid UTF-8", quoted(&arg.to_string_lossy())))
    })
}

/// Rewrites the arguments as options and their values, then `--`, then the positionals.
fn normalize<'a>(
    args: &'a [String],
    info: &CommandInfoWithArgs,
) -> Result<Vec<&'a str>, UsageError> {
    let mut seen = Vec::new();
    let mut normalized = Vec::new();
    let mut positionals = Vec::new();
    let mut args = args.iter().map(String::as_str);
    while let Some(arg) = args.next() {
        if arg == "--" {
            positionals.extend(&mut args);
        } else if is_option(arg) {
            let (option, value) = read_option(arg, &mut args, info)?;
            if seen.contains(&option) {
                return Err(UsageError(format!("{option} may be given only once")));
            }
            seen.push(option);
            normalized.push(option);
            normalized.extend(value);
        } else {
            positionals.push(arg);
        }
    }
    check_count(&positionals, info)?;
    normalized.push("--");
    normalized.extend(positionals);
    Ok(normalized)
}

fn is_option(arg: &str) -> bool {
    arg.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()))
}

/// An option's name, and its value if it takes one.
fn read_option<'a>(
    arg: &'a str,
    later_args: &mut impl Iterator<Item = &'a str>,
    info: &CommandInfoWithArgs,
) -> Result<(&'a str, Option<&'a str>), UsageError> {
    let (option, attached) = match arg.split_once('=') {
        Some((option, value)) => (option, Some(value)),
        None => (arg, None),
    };
    let Some(flag) = info.flags.iter().find(|flag| flag.long == option) else {
        let known: Vec<_> = info.flags.iter().map(|flag| flag.long).collect();
        let known = known.join(", ");
        let option = quoted(option);
        return Err(UsageError(format!("unknown option {option}; the options are {known}")));
    };
    match (&flag.kind, attached) {
        (FlagInfoKind::Switch, None) => Ok((option, None)),
        (FlagInfoKind::Switch, Some(_)) => Err(UsageError(format!("{option} takes no value"))),
        (FlagInfoKind::Option { .. }, Some(value)) => Ok((option, Some(value))),
        (FlagInfoKind::Option { .. }, None) => match later_args.next() {
            Some(value) if !is_option(value) => Ok((option, Some(value))),
            _ => Err(UsageError(format!("{option} needs a value: {}", flag.description))),
        },
    }
}

fn check_count(positionals: &[&str], info: &CommandInfoWithArgs) -> Result<(), UsageError> {
    if let Some(extra) = positionals.get(info.positionals.len()) {
        let names: Vec<_> = info.positionals.iter().map(|positional| positional.name).collect();
        let names = names.join(" and ");
        let extra = quoted(extra);
        return Err(UsageError(format!("unexpected argument {extra} after {names}")));
    }
    match info.positionals.get(positionals.len()) {
        Some(missing) if missing.optionality == Optionality::Required => Err(UsageError(format!(
            "missing {}: {}. See --help",
            missing.name, missing.description
        ))),
        _ => Ok(()),
    }
}
