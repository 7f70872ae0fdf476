//! Cuts a stream of bytes into decoded lines, in bounded memory.

use std::io::{self, BufRead};
use std::string::String;
use std::vec::Vec;

/// The most bytes that a line may have without a place to cut it.
const LIMIT: usize = 1 << 20;
/// From this many bytes on, a line is handed over in parts, cut between the items of a list.
const PART: usize = 1 << 16;

/// What the stream held next.
pub(super) enum Event<'a> {
    /// A line, or the last part of one.
    Line(&'a str),
    /// A part of a long line.
    Part(&'a str),
    /// The line is over the limit, and the rest of it will be dropped.
    Overlong,
    /// The end of the stream, after an unfinished line that may be empty.
    End(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Tells by the byte order mark or, without one, by the zero byte of an ASCII character.
    fn detect(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE] | [1..=0x7F, 0] => Self::Utf16Le,
            [0xFE, 0xFF] | [0, 1..=0x7F] => Self::Utf16Be,
            [b'\n' | b'\r'] | [_, _] => Self::Utf8,
            _ => Self::Unknown,
        }
    }

    /// The code unit that `bytes` end with, unless they end halfway through one.
    fn last_unit(self, bytes: &[u8]) -> Option<u16> {
        match (self, bytes.as_chunks()) {
            (Self::Utf8, _) => bytes.last().copied().map(u16::from),
            (Self::Utf16Le, ([.., pair], [])) => Some(u16::from_le_bytes(*pair)),
            (Self::Utf16Be, ([.., pair], [])) => Some(u16::from_be_bytes(*pair)),
            _ => None,
        }
    }

    /// Bytes that are not UTF-8 are taken as Latin-1, as older programs write their titles.
    fn decode(self, bytes: &[u8], text: &mut String) {
        if !matches!(self, Self::Unknown | Self::Utf8) {
            let units = bytes.chunks(2).map(|pair| self.last_unit(pair).unwrap_or(0xD800));
            let characters = char::decode_utf16(units);
            text.extend(characters.map(|result| result.unwrap_or(char::REPLACEMENT_CHARACTER)));
        } else if let Ok(valid) = str::from_utf8(bytes) {
            text.push_str(valid);
        } else {
            for chunk in bytes.utf8_chunks() {
                text.push_str(chunk.valid());
                text.extend(chunk.invalid().iter().copied().map(char::from));
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Cut {
    Line,
    Part,
    Overlong,
}

/// The line being gathered.
#[derive(Debug)]
struct Gathered {
    bytes: Vec<u8>,
    encoding: Encoding,
    after_carriage_return: bool,
    /// Whether the line is over the limit.
    dropping: bool,
}

impl Gathered {
    /// Takes at once the start of `buffer` in which no cut can fall, and gives the rest.
    fn push_middle<'a>(&mut self, buffer: &'a [u8]) -> &'a [u8] {
        if self.encoding != Encoding::Utf8 || self.dropping {
            return buffer;
        }
        let room = PART.saturating_sub(self.bytes.len() + 1).min(buffer.len());
        let (middle, rest) = buffer.split_at(printable_length(&buffer[..room]));
        self.bytes.extend_from_slice(middle);
        self.after_carriage_return &= middle.is_empty();
        rest
    }

    fn push(&mut self, byte: u8) -> Option<Cut> {
        self.bytes.push(byte);
        if self.encoding == Encoding::Unknown {
            self.encoding = Encoding::detect(&self.bytes);
        }
        let unit = u8::try_from(self.encoding.last_unit(&self.bytes)?).unwrap_or(u8::MAX);
        let ends_pair = self.after_carriage_return && unit == b'\n';
        self.after_carriage_return = unit == b'\r';
        let is_line_end = matches!(unit, b'\n' | b'\r');
        if ends_pair || self.dropping {
            self.dropping &= !is_line_end;
            self.bytes.clear();
            return None;
        }
        if is_line_end {
            Some(Cut::Line)
        } else if self.bytes.len() > LIMIT {
            self.dropping = true;
            Some(Cut::Overlong)
        } else {
            (self.bytes.len() >= PART && self.ends_item(unit)).then_some(Cut::Part)
        }
    }

    /// Whether the `last` code unit ends an item of a list: it is a closing bracket, or a comma
    /// after a string or after something as long as a board.
    fn ends_item(&self, last: u8) -> bool {
        let mut before = self.bytes.iter().rev().filter(|&&byte| byte != 0).skip(1).peekable();
        match last {
            b',' if before.peek() == Some(&&b'"') => true,
            b',' => before.take(81).all(|&byte| byte != b','),
            _ => matches!(last, b']' | b'}'),
        }
    }
}

/// How many bytes of `text` come before its first line end or other control character.
fn printable_length(text: &[u8]) -> usize {
    // A test of a whole block has no early exit, so that it vectorises.
    let is_printable =
        |block: &&[u8; 16]| block.iter().fold(true, |all, &byte| all & (byte > b'\r'));
    let start = 16 * text.as_chunks().0.iter().take_while(is_printable).count();
    start + text[start..].iter().take_while(|&&byte| byte > b'\r').count()
}

#[derive(Debug)]
pub(super) struct Lines<R> {
    input: R,
    gathered: Gathered,
    text: String,
    /// Whether all that the input had buffered has been used.
    drained: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        let gathered = Gathered {
            bytes: Vec::new(),
            encoding: Encoding::Unknown,
            after_carriage_return: false,
            dropping: false,
        };
        Self { input, gathered, text: String::new(), drained: false }
    }

    /// Takes the next line if it is buffered whole and `read` knows it, giving a value and a length.
    ///
    /// This must follow a whole line.
    #[inline]
    pub(super) fn take_if<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Option<(T, usize)>,
    ) -> Option<T> {
        // With nothing buffered, a read could fail, and only `next` can report that.
        if self.drained || self.gathered.encoding != Encoding::Utf8 {
            return None;
        }
        let buffer = self.input.fill_buf().ok()?;
        let (value, length) = read(buffer.get(..PART).unwrap_or(buffer))?;
        self.drained = length == buffer.len();
        self.gathered.after_carriage_return = false;
        self.input.consume(length);
        Some(value)
    }

    pub(super) fn next(&mut self) -> io::Result<Event<'_>> {
        loop {
            let buffer = match self.input.fill_buf() {
                Ok([]) => return Ok(Event::End(self.take_text())),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let mut bytes = self.gathered.push_middle(buffer).iter();
            let cut = bytes.find_map(|&byte| self.gathered.push(byte));
            // The line feed of a pair goes with its line, so that a plain line can follow.
            if let (Encoding::Utf8, true, [b'\n', ..]) =
                (self.gathered.encoding, self.gathered.after_carriage_return, bytes.as_slice())
            {
                self.gathered.after_carriage_return = false;
                bytes.next();
            }
            let used = buffer.len() - bytes.len();
            self.drained = bytes.len() == 0;
            self.input.consume(used);
            match cut {
                Some(Cut::Line) => {
                    return Ok(Event::Line(self.take_text().trim_end_matches(['\n', '\r'])));
                }
                Some(Cut::Part) => return Ok(Event::Part(self.take_text())),
                Some(Cut::Overlong) => {
                    self.gathered.bytes.clear();
                    return Ok(Event::Overlong);
                }
                None => {}
            }
        }
    }

    fn take_text(&mut self) -> &str {
        self.text.clear();
        self.gathered.encoding.decode(&self.gathered.bytes, &mut self.text);
        self.gathered.bytes.clear();
        &self.text
    }
}
