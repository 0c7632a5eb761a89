//! What a terminal adds to a program's output, where initials like `jd` are no card.

/// Letters that have no case are left out, since such scripts often put no space round a word, as in
/// `移除Ac和Ah`. An accent counts even if it is written apart from its letter.
pub fn is_in_a_word(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || matches!(c, '0'..='9' | '_' | '\u{300}'..='\u{36f}')
}

pub fn words(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split(|c| !is_in_a_word(c)).filter(|word| !word.is_empty())
}

pub fn before_the_prompt(line: &str) -> &str {
    &line[..prompt_start(line).unwrap_or(line.len())]
}

pub fn is_a_path_or_a_timing(phrase: &str, is_card: fn(&str) -> bool) -> bool {
    is_path(phrase, is_card) || is_a_timing(phrase)
}

/// The line from where its prompt seems to begin, which may be within the program's last word.
pub fn from_the_prompt(line: &str) -> Option<&str> {
    let plain = || {
        let phrase = line.split_whitespace().find(|phrase| ends_a_prompt(phrase))?;
        phrase.rsplit([',', ';']).next()
    };
    prompt_start(line).map(|start| &line[start..]).or_else(plain)
}

fn ends_a_prompt(phrase: &str) -> bool {
    phrase.ends_with(['$', '%', '#'])
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_-.\\".contains(letter)
}

/// Where `user@host dir$`, `C:\dir>` or `PS dir>` begins. A directory may hold spaces. The prompt
/// may follow output that had no last newline.
fn prompt_start(line: &str) -> Option<usize> {
    let is_login = |three: &[u8]| {
        three[1] == b'@' && three[0].is_ascii_alphanumeric() && three[2].is_ascii_alphanumeric()
    };
    let unix = line
        .as_bytes()
        .windows(3)
        .position(is_login)
        .filter(|&at| line[at..].split_whitespace().any(ends_a_prompt));
    let unix = unix.map(|at| line[..=at].trim_end_matches(is_in_a_name).len());
    let is_drive = |three: &[u8]| matches!(three, [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\']);
    let drive = line.as_bytes().windows(3).position(is_drive);
    let powershell = line.match_indices("PS ").map(|found| found.0).find(|&at| {
        let directory = &line[at + "PS ".len()..];
        directory.starts_with(['/', '\\']) || directory.get(1..2) == Some(":")
    });
    let windows = powershell.or(drive).filter(|&at| line[at..].contains('>'));
    unix.or(windows)
}

fn is_path(phrase: &str, is_card: fn(&str) -> bool) -> bool {
    let bare = phrase.trim_start_matches(['"', '\'', '(', '[']).trim_start_matches('.');
    // After a card, a backslash or a tilde is the program's own, as in `2d\Ad` and `Ac~Ah`.
    let starts_with_a_card = !bare.starts_with('~') && words(phrase).next().is_some_and(is_card);
    (phrase.contains(['\\', '~']) && !starts_with_a_card)
        || bare.starts_with(['/', '\\'])
        || phrase.contains(":/")
        || phrase.contains(['@', '$'])
}

/// As in `0m0.5s` or `v1.2c`, but not in the numbered card `1.9c`.
fn is_a_timing(phrase: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    phrase.split_once('.').is_some_and(|(whole, rest)| {
        let is_in_a_word = whole.trim_end_matches(is_digit).ends_with(char::is_alphabetic);
        is_in_a_word && whole.ends_with(is_digit) && rest.starts_with(is_digit)
    })
}

/// Drops the colours and window titles that `script` records.
pub fn without_terminal_codes(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let texts = parts.map(|part| {
        let after = |ends: fn(char) -> bool| part[1..].split_once(ends).map_or("", |pair| pair.1);
        match part.bytes().next() {
            Some(b'[' | b'(') => after(|c| ('@'..='~').contains(&c)),
            Some(b']') => after(|c| c == '\x07'),
            _ => part,
        }
    });
    [first].into_iter().chain(texts).collect()
}
