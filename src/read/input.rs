//! The lines of a stream.

use std::io::{self, BufRead, BufReader, Read};
use std::prelude::v1::*;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::ReadError;
use super::error::TOO_LONG;

/// The most bytes of a line or a row, and of a document of JSON or XML, which may be one line.
pub(super) const MAX_LINE_LEN: usize = 64 << 20;
pub(super) const MAX_DOCUMENT_LEN: usize = 512 << 20;

pub(super) struct Input<R> {
    bytes: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The latest line, with its CR or LF. To wait for the LF of a CRLF could block, so that starts
    /// the next line.
    pub(super) raw: Vec<u8>,
    /// The number of that line, counted from 1.
    pub(super) number: usize,
    is_after_carriage_return: bool,
}

impl<R: Read> Input<R> {
    pub(super) fn new(stream: R) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream);
        let bytes = BufReader::with_capacity(1 << 16, text);
        Self { bytes, raw: Vec::new(), number: 0, is_after_carriage_return: false }
    }

    /// The latest line, without its ending.
    pub(super) fn line(&self) -> &[u8] {
        let ([b'\n', line @ .., _] | [line @ .., _] | line) = &self.raw[..];
        line
    }

    /// Goes on to the next line, and tells whether there is one.
    pub(super) fn advance(&mut self) -> Result<bool, ReadError> {
        self.raw.clear();
        self.number += 1;
        let may_be_document =
            |line: &[u8]| matches!(line[..1024].trim_ascii_start(), [b'[' | b'{' | b'<', ..]);
        while self.raw.len() <= MAX_LINE_LEN
            || self.raw.len() <= MAX_DOCUMENT_LEN && may_be_document(&self.raw)
        {
            let buffer = match self.bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer.map_err(|error| ReadError::io(self.number, error))?,
            };
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.map_or(buffer.len(), |end| end + 1);
            self.raw.extend_from_slice(if length == 0 { b"\n" } else { &buffer[..length] });
            self.bytes.consume(length);
            if length == 0 || end.is_some() && !(self.is_after_carriage_return && self.raw == b"\n")
            {
                self.is_after_carriage_return = self.raw.ends_with(b"\r");
                return Ok(length > 0 || !self.line().is_empty());
            }
        }
        Err(ReadError::new(&TOO_LONG, self.number))
    }

    /// Takes the latest line, with its ending.
    pub(super) fn take_line(&mut self) -> Vec<u8> {
        core::mem::take(&mut self.raw)
    }

    /// Adds to `text` all that follows the latest line, unless that makes over `limit` bytes.
    pub(super) fn read_rest(
        &mut self,
        mut text: Vec<u8>,
        limit: usize,
    ) -> Result<Vec<u8>, ReadError> {
        let room = (limit + 1).saturating_sub(text.len());
        let read = self.bytes.by_ref().take(room as u64).read_to_end(&mut text);
        read.map_err(|error| ReadError::io(self.number, error))?;
        text.shrink_to_fit();
        if text.len() > limit { Err(ReadError::new(&TOO_LONG, self.number)) } else { Ok(text) }
    }

    /// Takes the next line if it has come, has 81 bytes, and `read` makes something of it.
    #[inline]
    pub(super) fn take_board_sized_line<T>(
        &mut self,
        read: impl FnOnce(usize, &[u8; 81]) -> Option<T>,
    ) -> Option<T> {
        let buffer = self.bytes.buffer();
        let skipped = usize::from(self.is_after_carriage_return && buffer.starts_with(b"\n"));
        let (line, &[end @ (b'\n' | b'\r'), ..]) = buffer[skipped..].split_first_chunk()? else {
            return None;
        };
        let value = read(self.number + 1, line)?;
        self.bytes.consume(skipped + 82);
        (self.number, self.is_after_carriage_return) = (self.number + 1, end == b'\r');
        Some(value)
    }
}
