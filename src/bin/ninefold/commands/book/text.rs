//! The user's text, made ready to print.

use std::iter;

use unicode_normalization::UnicodeNormalization;

use super::font::Font;

/// Marks a place where a word may break. It shows only if the word does.
const SOFT_HYPHEN: char = '\u{AD}';
/// Far more characters than a title or a caption has room for.
const MAX_LEN: usize = 1000;

/// Text that its font can print, with single spaces, and with accents joined to their letters.
pub(super) struct Text(String);

impl Text {
    /// `subject` is what an error calls the text, such as "the title".
    pub(super) fn new(text: &str, font: &Font, subject: &str) -> Result<Self, String> {
        if text.chars().nth(MAX_LEN).is_some() {
            return Err(format!("{subject} is too long"));
        }
        let text: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        match text.chars().find(|&character| !font.can_print(character)) {
            Some(character) => Err(format!(
                "{subject} cannot be printed, because of {character:?}; \
                 Latin, Greek and Cyrillic letters can"
            )),
            None => Ok(Self(text)),
        }
    }

    pub(super) fn on_one_line(&self) -> String {
        self.0.replace(SOFT_HYPHEN, "")
    }

    /// Lines that each fit. They end at a space or a hyphen, or inside a word that fills a line.
    pub(super) fn wrap(&self, fits: impl Fn(&str) -> bool) -> Vec<String> {
        let mut rest = self.0.trim_end_matches([SOFT_HYPHEN, ' ']);
        let next_line = || {
            let mut ends = rest.char_indices().map(|(at, it)| at + it.len_utf8());
            let fits_up_to = |&end: &usize| fits(&as_line(&rest[..end]));
            let shortest = ends.next()?;
            let longest = ends.take_while(fits_up_to).last().unwrap_or(shortest);
            let last_break = rest[..longest].rmatch_indices([' ', '-', SOFT_HYPHEN]).next();
            let end = match last_break {
                Some((at, sign)) if longest < rest.len() => at + sign.len(),
                _ => longest,
            };
            let line = as_line(&rest[..end]);
            rest = &rest[end..];
            Some(line)
        };
        iter::from_fn(next_line).collect()
    }
}

fn as_line(text: &str) -> String {
    let hyphen = if text.ends_with(SOFT_HYPHEN) { "-" } else { "" };
    text.trim_end().replace(SOFT_HYPHEN, "") + hyphen
}
