//! What a terminal adds to a program's output, where initials like `jd` are no card.

use super::cards::is_made_of_cards;
use super::words::words;

pub fn before_the_prompt(line: &str) -> &str {
    &line[..prompt_start(line).unwrap_or(line.len())]
}

pub fn is_a_path_or_a_timing(phrase: &str) -> bool {
    is_a_path(phrase) || is_a_timing(phrase)
}

/// The line from where its prompt seems to begin, which may be within the program's last word.
pub fn from_the_prompt(line: &str) -> Option<&str> {
    if let Some(start) = prompt_start(line) {
        return Some(&line[start..]);
    }
    let phrase = line.split_whitespace().find(|phrase| ends_a_prompt(phrase))?;
    phrase.rsplit([',', ';']).next()
}

fn ends_a_prompt(phrase: &str) -> bool {
    phrase.ends_with(['$', '%', '#'])
}

/// A directory in a prompt may hold spaces, and a prompt may follow output that had no last newline.
fn prompt_start(line: &str) -> Option<usize> {
    unix_prompt_start(line).or_else(|| windows_prompt_start(line))
}

/// Where `user@host dir$` begins.
fn unix_prompt_start(line: &str) -> Option<usize> {
    let is_login = |bytes: &[u8]| {
        bytes[0].is_ascii_alphanumeric() && bytes[1] == b'@' && bytes[2].is_ascii_alphanumeric()
    };
    let last_of_name = line.as_bytes().windows(3).position(is_login)?;
    if !line[last_of_name..].split_whitespace().any(ends_a_prompt) {
        return None;
    }
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || "_-.\\".contains(letter);
    Some(line[..=last_of_name].trim_end_matches(is_in_a_name).len())
}

/// Where `PS dir>` or `C:\dir>` begins.
fn windows_prompt_start(line: &str) -> Option<usize> {
    let is_drive = |bytes: &[u8]| matches!(bytes, [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\']);
    let drive = line.as_bytes().windows(3).position(is_drive);
    let start = powershell_start(line).or(drive)?;
    line[start..].contains('>').then_some(start)
}

fn powershell_start(line: &str) -> Option<usize> {
    for (start, letters) in line.match_indices("PS ") {
        let directory = &line[start + letters.len()..];
        if directory.starts_with(['/', '\\']) || directory.get(1..2) == Some(":") {
            return Some(start);
        }
    }
    None
}

fn is_a_path(phrase: &str) -> bool {
    let bare = phrase.trim_start_matches(['"', '\'', '(', '[']).trim_start_matches('.');
    if bare.starts_with(['/', '\\', '~']) || phrase.contains(":/") || phrase.contains(['@', '$']) {
        return true;
    }
    // After a card, a backslash or a tilde is the program's own, as in `2d\Ad` and `Ac~Ah`.
    let starts_with_a_card = words(phrase).next().is_some_and(|word| is_made_of_cards(word.text));
    phrase.contains(['\\', '~']) && !starts_with_a_card
}

/// As in `0m0.5s` or `v1.2c`, but not in the numbered card `1.9c`.
fn is_a_timing(phrase: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let Some((whole, fraction)) = phrase.split_once('.') else { return false };
    let follows_a_letter = whole.trim_end_matches(is_digit).ends_with(char::is_alphabetic);
    follows_a_letter && whole.ends_with(is_digit) && fraction.starts_with(is_digit)
}

/// Drops the colours and window titles that `script` records.
pub fn without_terminal_codes(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        text += after_the_code(part);
    }
    text
}

/// What is left of the text that follows an escape character.
fn after_the_code(text: &str) -> &str {
    let code_and_rest = match text.bytes().next() {
        Some(b'[' | b'(') => text[1..].split_once(|c| ('@'..='~').contains(&c)),
        Some(b']') => text[1..].split_once('\x07'),
        _ => return text,
    };
    code_and_rest.map_or("", |(_code, rest)| rest)
}
