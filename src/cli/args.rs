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
        let (breaks_after, indent) = match long_line.find('[') {
            Some(first_option) if lines.is_empty() => ("] ", first_option),
            _ => (" ", 0),
        };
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
    let (mut options, mut positionals) = (Vec::new(), Vec::new());
    let mut args = args.iter().map(String::as_str);
    while let Some(arg) = args.next() {
        if arg == "--" {
            positionals.extend(&mut args);
        } else if is_option(arg) {
            let (option, value) = read_option(arg, &mut args, info)?;
            if options.iter().any(|&(earlier, _)| earlier == option) {
                return Err(UsageError(format!("{option} may be given only once")));
            }
            options.push((option, value));
        } else {
            positionals.push(arg);
        }
    }
    check_count(&positionals, info)?;
    let options = options.into_iter().flat_map(|(option, value)| [Some(option), value]).flatten();
    Ok(options.chain(["--"]).chain(positionals).collect())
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
    let (option, attached) = arg.split_once('=').map_or((arg, None), |(o, v)| (o, Some(v)));
    let Some(flag) = info.flags.iter().find(|flag| flag.long == option) else {
        let known: Vec<_> = info.flags.iter().map(|flag| flag.long).collect();
        let (option, known) = (quoted(option), known.join(", "));
        return Err(UsageError(format!("unknown option {option}; the options are {known}")));
    };
    match (&flag.kind, attached) {
        (FlagInfoKind::Switch, None) => Ok((option, None)),
        (FlagInfoKind::Switch, Some(_)) => Err(UsageError(format!("{option} takes no value"))),
        (FlagInfoKind::Option { .. }, _) => {
            match attached.or_else(|| later_args.next().filter(|next| !is_option(next))) {
                None => Err(UsageError(format!("{option} needs a value: {}", flag.description))),
                value => Ok((option, value)),
            }
        }
    }
}

fn check_count(positionals: &[&str], info: &CommandInfoWithArgs) -> Result<(), UsageError> {
    if let Some(extra) = positionals.get(info.positionals.len()) {
        let names: Vec<_> = info.positionals.iter().map(|positional| positional.name).collect();
        let (extra, names) = (quoted(extra), names.join(" and "));
        return Err(UsageError(format!("unexpected argument {extra} after {names}")));
    }
    match info.positionals.get(positionals.len()) {
        Some(missing) if missing.optionality == Optionality::Required => {
            let (name, meaning) = (missing.name, missing.description);
            Err(UsageError(format!("missing {name}: {meaning}. See --help")))
        }
        _ => Ok(()),
    }
}
