//! Keeps the latest lines of a stream while a reader parses it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, BufReader, Bytes, Chain, Cursor, Read};
use std::mem;

use ninefold::Reader;

use super::BUFFER_LEN;
use crate::csv::Quoting;

/// The reader's own limit on a line. A longer one is passed on in pieces, and not kept.
const MAX_LINE_LEN: usize = 1 << 20;
/// A quote that is still open after this many bytes was not the start of a field.
const MAX_QUOTED_LEN: usize = 1 << 16;
/// Older lines are forgotten. The reader reports a record long before its line is this far back.
const MAX_RECENT_LEN: usize = 2 * MAX_LINE_LEN;

/// The latest rows of a stream. A row is a line, or several if a quoted field of CSV spans them.
#[derive(Debug, Default)]
pub(super) struct RecentRows {
    /// Each row, after the number of its first line.
    rows: VecDeque<(u64, Vec<u8>)>,
    /// How many bytes the rows take.
    len: usize,
}

impl RecentRows {
    /// The row that `line` is in, and then the rows before it, from the nearest.
    pub(super) fn back_from(&self, line: u64) -> impl Iterator<Item = &[u8]> {
        let end = self.rows.partition_point(|&(first_line, _)| first_line <= line);
        self.rows.range(..end).rev().map(|(_, row)| &row[..])
    }

    fn push(&mut self, first_line: u64, row: &[u8]) {
        if row.contains(&b'\n') && holds_several_boards(row) {
            // It was a stray quote that joined these lines.
            let lines = (first_line..).zip(row.split(|&byte| byte == b'\n'));
            return lines.for_each(|(number, line)| self.push(number, line));
        }
        let len_of = |row: &[u8]| row.len() + size_of::<(u64, Vec<u8>)>();
        self.rows.push_back((first_line, row.to_vec()));
        self.len += len_of(row);
        while self.len > MAX_RECENT_LEN
            && self.rows.len() > 1
            && let Some((_, oldest)) = self.rows.pop_front()
        {
            self.len -= len_of(&oldest);
        }
    }
}

pub(super) fn holds_several_boards(text: &[u8]) -> bool {
    text.len() >= 2 * 81 && Reader::new(text).flatten().nth(1).is_some()
}

/// A stream that passes on each row only once it is whole in the [`RecentRows`].
///
/// It ends every line with a line feed, drops a byte order mark, and turns UTF-16 into UTF-8.
pub(super) struct Recorder<'a, R> {
    bytes: Bytes<BufReader<Chain<Cursor<Vec<u8>>, R>>>,
    /// How two bytes make a code unit, if the stream is UTF-16.
    utf16: Option<fn([u8; 2]) -> u16>,
    recent: &'a RefCell<RecentRows>,
    /// The row that is being passed on.
    row: Cursor<Vec<u8>>,
    next_line: u64,
    is_after_carriage_return: bool,
    is_in_long_line: bool,
}

impl<'a, R: Read> Recorder<'a, R> {
    pub(super) fn new(mut stream: R, recent: &'a RefCell<RecentRows>) -> io::Result<Self> {
        let mut start = Vec::new();
        stream.by_ref().take(3).read_to_end(&mut start)?;
        let (mark_len, utf16): (_, Option<fn(_) -> _>) = match start[..] {
            [0xEF, 0xBB, 0xBF] => (3, None),
            [0xFF, 0xFE, ..] => (2, Some(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => (2, Some(u16::from_be_bytes)),
            [1..=0x7F, 0, ..] => (0, Some(u16::from_le_bytes)),
            [0, 1..=0x7F, ..] => (0, Some(u16::from_be_bytes)),
            _ => (0, None),
        };
        let stream = Cursor::new(start.split_off(mark_len)).chain(stream);
        Ok(Self {
            bytes: BufReader::with_capacity(BUFFER_LEN, stream).bytes(),
            utf16,
            recent,
            row: Cursor::default(),
            next_line: 1,
            is_after_carriage_return: false,
            is_in_long_line: false,
        })
    }

    /// The next byte, or the next code unit of UTF-16.
    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.bytes.next().transpose()? else { return Ok(None) };
        Ok(Some(match self.utf16 {
            Some(join) => join([first, self.bytes.next().transpose()?.unwrap_or(0xFF)]),
            None => first.into(),
        }))
    }

    fn read_row(&mut self) -> io::Result<Vec<u8>> {
        let (first_line, mut units, mut quoting) = (self.next_line, Vec::new(), Quoting::default());
        while units.len() <= MAX_LINE_LEN
            && let Some(unit) = self.next_unit()?
        {
            let byte = u8::try_from(unit).unwrap_or(u8::MAX);
            if mem::replace(&mut self.is_after_carriage_return, byte == b'\r') && byte == b'\n' {
                continue;
            }
            if matches!(byte, b'\n' | b'\r') {
                units.push(b'\n'.into());
                self.next_line += 1;
                if quoting != Quoting::Quoted || units.len() > MAX_QUOTED_LEN {
                    break;
                }
            } else {
                units.push(unit);
                quoting = quoting.after(byte);
            }
        }
        let row = match self.utf16 {
            Some(_) => String::from_utf16_lossy(&units).into_bytes(),
            None => units.iter().map(|&unit| unit as u8).collect(),
        };
        let is_cut = units.len() > MAX_LINE_LEN && !row.ends_with(b"\n");
        let is_piece = mem::replace(&mut self.is_in_long_line, is_cut) || is_cut;
        if !row.is_empty() {
            let kept = if is_piece { &[] } else { row.strip_suffix(b"\n").unwrap_or(&row) };
            self.recent.borrow_mut().push(first_line, kept);
        }
        Ok(row)
    }
}

impl<R: Read> Read for Recorder<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row.position() == self.row.get_ref().len() as u64 {
            self.row = Cursor::new(self.read_row()?);
        }
        self.row.read(buffer)
    }
}
