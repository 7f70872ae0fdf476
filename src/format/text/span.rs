//! The unread rest of a line, and small helpers for bytes.

use crate::grid::fold;

/// Some text, and how many characters come before it in its line. It yields [`fold`]ed characters.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) offset: u32,
}

impl<'a> Span<'a> {
    pub(super) fn bytes(&self) -> &'a [u8] {
        self.text.as_bytes()
    }

    pub(super) fn take_first(&mut self) -> Option<char> {
        let mut characters = self.text.chars();
        let first = characters.next()?;
        (self.text, self.offset) = (characters.as_str(), self.offset.saturating_add(1));
        Some(fold(first))
    }

    /// Takes so many bytes, which must be ASCII.
    pub(super) fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.text.split_at_checked(length).unwrap_or(("", self.text));
        (self.text, self.offset) = (rest, self.offset.saturating_add(taken.len() as u32));
        taken.as_bytes()
    }

    pub(super) fn take_while(&mut self, is_wanted: impl Fn(&u8) -> bool) -> &'a [u8] {
        self.take(self.text.bytes().take_while(is_wanted).count())
    }

    /// Skips `prefix`, and tells whether it was there.
    pub(super) fn skip(&mut self, prefix: &str) -> bool {
        self.text.starts_with(prefix) && !self.take(prefix.len()).is_empty()
    }
}

/// Whether `text` is one of the `words`, in any letter case.
pub(super) fn is_any_of(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(text))
}

pub(super) fn contains(text: &[u8], part: &str) -> bool {
    (0..text.len())
        .any(|start| text.get(start..).is_some_and(|rest| rest.starts_with(part.as_bytes())))
}

pub(super) fn count(text: &[u8], wanted: u8) -> usize {
    text.iter().filter(|&&byte| byte == wanted).count()
}

/// What is left of `text` after any run of the `skipped` bytes.
pub(super) fn after<'a>(mut text: &'a [u8], skipped: &[u8]) -> &'a [u8] {
    while let [first, rest @ ..] = text
        && skipped.iter().any(|other| other == first)
    {
        text = rest;
    }
    text
}
