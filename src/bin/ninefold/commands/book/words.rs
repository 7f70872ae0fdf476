//! The fixed words of a book, which can be replaced for another language.

use std::fmt;
use std::str::FromStr;

use ninefold::Difficulty;

/// Stands for the number in the word for a puzzle, where it does not come last.
const NUMBER: &str = "{n}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Puzzle,
    Solutions,
    Tier(Difficulty),
}

impl Word {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Puzzle, Self::Solutions].into_iter().chain(Difficulty::ALL.map(Self::Tier))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Puzzle => f.write_str("Puzzle"),
            Self::Solutions => f.write_str("Solutions"),
            Self::Tier(tier) => tier.fmt(f),
        }
    }
}

/// A word, and the text to print in its place.
#[derive(Clone, Debug)]
pub(super) struct Replacement(Word, String);

impl FromStr for Replacement {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let replacement = text.split_once('=').and_then(|(english, own)| {
            let is_named = |word: &Word| word.to_string().eq_ignore_ascii_case(english.trim());
            Some(Self(Word::all().find(is_named)?, own.to_owned()))
        });
        replacement.ok_or_else(|| {
            let words: Vec<_> = Word::all().map(|word| word.to_string()).collect();
            format!("expected WORD=TEXT, where the word is one of {}", words.join(", "))
        })
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct Words {
    /// Replace the fixed words, as in puzzle=Rätsel,solutions=Lösungen,easy=leicht
    #[arg(long = "words", value_name = "WORD=TEXT", value_delimiter = ',')]
    replacements: Vec<Replacement>,
}

impl Words {
    pub(super) fn get(&self, word: Word) -> String {
        let replacement = self.replacements.iter().rfind(|it| it.0 == word);
        replacement.map_or_else(|| word.to_string(), |it| it.1.clone())
    }

    /// What a puzzle without a name is called, such as "Puzzle 7".
    pub(super) fn numbered(&self, number: usize) -> String {
        let word = self.get(Word::Puzzle);
        match word.split_once(NUMBER) {
            Some((before, after)) => format!("{before}{number}{after}"),
            None => format!("{word} {number}"),
        }
    }
}
