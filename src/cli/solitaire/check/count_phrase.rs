//! The words that give the number of cards left, as in "38 cards remaining".

use std::ops::Range;

use super::words::{Token, run_together, tokens};
use crate::cli::usage::{UsageError, harmless, on_one_line, quoted};

const ENGLISH: [&str; 4] =
    ["{} cards remaining", "{} cards left", "cards remaining: {}", "cards left: {}"];

/// The ways in which a program may give its count. A message names the first.
#[derive(Clone)]
pub struct CountWords(Vec<Pattern>);

#[derive(Clone)]
struct Pattern {
    /// As it was given, with `{}` for the number.
    template: String,
    /// The tokens on each side of the number, in lower case.
    before: Vec<String>,
    after: Vec<String>,
}

/// A count phrase in a transcript.
pub struct CountPhrase<'a> {
    pub span: Range<usize>,
    /// The offset of its first token that is not the number.
    words_start: usize,
    /// There are two in "Pairs: 19 Cards left: 14".
    numbers: Vec<&'a str>,
}

impl CountPhrase<'_> {
    pub fn says(&self, count: usize) -> bool {
        self.numbers.iter().any(|digits| digits.parse() == Ok(count))
    }
}

impl Default for CountWords {
    fn default() -> Self {
        let patterns = ENGLISH.map(|template| Pattern::new(template).expect("it is well formed"));
        Self(patterns.into())
    }
}

impl CountWords {
    /// The words that `--count` gives, or else the English ones.
    pub fn from_flag(template: Option<&str>) -> Result<Self, UsageError> {
        let Some(template) = template else { return Ok(Self::default()) };
        match Pattern::new(template) {
            Ok(pattern) => Ok(Self(vec![pattern])),
            Err(need) => Err(UsageError(format!(
                "--count needs {need}, as in 'noch {{}} Karten', not {}",
                quoted(template)
            ))),
        }
    }

    /// What a program should print for this count.
    pub fn example(&self, count: usize) -> String {
        harmless(&self.0[0].template.replace("{}", &count.to_string()))
    }

    /// Every count phrase of the text, in order.
    pub fn find_all<'a>(&self, text: &'a str) -> Vec<CountPhrase<'a>> {
        let tokens: Vec<Token> = tokens(text).collect();
        let mut phrases: Vec<CountPhrase> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if !token.text.bytes().all(|byte| byte.is_ascii_digit()) {
                continue;
            }
            // In this order, words that stand before the number are found before those after it.
            for pattern in self.0.iter().rev() {
                let Some(phrase) = pattern.phrase_round(&tokens, index) else { continue };
                match phrases.last_mut() {
                    Some(last) if last.words_start == phrase.words_start => {
                        last.span.end = phrase.span.end;
                        last.numbers.push(token.text);
                    }
                    _ => phrases.push(phrase),
                }
            }
        }
        phrases
    }
}

impl Pattern {
    /// The error is what the template lacks.
    fn new(template: &str) -> Result<Self, &'static str> {
        let parts: Vec<&str> = template.split("{}").collect();
        let [before, after] = parts[..] else { return Err("one {} for the number") };
        if before.trim().is_empty() && after.trim().is_empty() {
            return Err("words beside its {}");
        }
        if run_together(before, "0") || run_together("0", after) {
            return Err("its {} to be a whole word");
        }
        Ok(Self {
            template: on_one_line(template),
            before: tokens(before).map(|token| token.text.to_lowercase()).collect(),
            after: tokens(after).map(|token| token.text.to_lowercase()).collect(),
        })
    }

    /// The phrase whose number is the token at `index`, if this pattern's words are round it.
    fn phrase_round<'a>(&self, tokens: &[Token<'a>], index: usize) -> Option<CountPhrase<'a>> {
        let first = index.checked_sub(self.before.len())?;
        let last = index + self.after.len();
        let before = &tokens[first..index];
        let after = tokens.get(index + 1..=last)?;
        if !are_spelled(before, &self.before) || !are_spelled(after, &self.after) {
            return None;
        }
        let first_word = before.first().or(after.first())?;
        Some(CountPhrase {
            span: tokens[first].start..tokens[last].end(),
            words_start: first_word.start,
            numbers: vec![tokens[index].text],
        })
    }
}

fn are_spelled(tokens: &[Token], in_lower_case: &[String]) -> bool {
    tokens.iter().zip(in_lower_case).all(|(token, wanted)| token.text.to_lowercase() == *wanted)
}
