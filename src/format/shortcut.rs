//! A short cut for the lines of most collections, on which the general rules would agree.

use super::record::{Extra, Record};
use super::strict::plain_line;
use super::text::{LONGEST_OTHER_TOKEN, blanks, first_difference};
use crate::grid::Board;

/// Reads the first line of `buffer` if it is a plain board. Gives its length too, with its end.
#[inline]
pub(super) fn board(buffer: &[u8]) -> Option<(Board, usize)> {
    let (text, rest) = buffer.split_first_chunk()?;
    let length = 81 + line_end(rest)?;
    Some((plain_line(text)?, length))
}

/// The same for one plain puzzle, perhaps its solution after it, and otherwise names and numbers.
pub(super) fn fields(buffer: &[u8], line: u64) -> Option<(Record, usize)> {
    let is_delimiter = |byte: &u8| matches!(byte, b',' | b';' | b' ' | b'\t');
    let is_text = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-');
    let (mut rest, mut record) = (buffer, None::<Record>);
    // A dash would start an item of a YAML list.
    buffer.first().filter(|&&first| first != b'-' && first != b' ')?;
    loop {
        if let Some((field, after @ [b',' | b';' | ..=b' ', ..])) = rest.split_first_chunk()
            && let Some(board) = plain_line(field)
        {
            match &mut record {
                None if blanks(&board) > 1 => record = Some(Record::of_board(line, board)),
                Some(Record { board: puzzle, extra: extra @ Extra::None, .. })
                    if first_difference(puzzle, &board).is_none() && board.is_valid() =>
                {
                    *extra = Extra::Solution(board);
                }
                _ => return None,
            }
            rest = after;
        } else {
            rest = &rest[rest.iter().take(LONGEST_OTHER_TOKEN).take_while(is_text).count()..];
        }
        if let Some(end) = line_end(rest) {
            return Some((record?, buffer.len() - rest.len() + end));
        }
        rest = rest.split_first().filter(|(first, _)| is_delimiter(first))?.1;
    }
}

/// The length of the line end that `text` starts with.
#[inline]
fn line_end(text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}
