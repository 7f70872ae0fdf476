//! The parsers and the reader never panic, agree with each other, and read back what is written.
#![no_main]

#[path = "../../format/trickle.rs"]
mod trickle;

use libfuzzer_sys::fuzz_target;
use ninefold::{Board, Candidates, Format, ParseError, ReadError, Reader, Record};

fuzz_target!(|bytes: &[u8]| {
    let lines = 1 + bytes.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count() as u64;
    let records: Vec<_> = Reader::new(bytes).collect();
    assert!(!records.is_empty(), "input without a board is an error");
    // A read of one byte never gives a whole line, so this checks the reader's short cut too.
    for buffer in [1, 2 + usize::from(bytes.last().copied().unwrap_or(0))] {
        let trickled: Vec<_> = Reader::new(trickle::Trickle(buffer, bytes)).collect();
        assert!(records.iter().map(comparable).eq(trickled.iter().map(comparable)));
    }
    for result in &records {
        let line = result.as_ref().map_or_else(ReadError::line, Record::line);
        assert!((1..=lines + 1).contains(&line));
        match result {
            Ok(record) => reads_back(record),
            Err(error) => assert!(error.to_string().starts_with(&format!("line {line}"))),
        }
    }

    let strict = Board::from_ascii(bytes);
    let Ok(text) = str::from_utf8(bytes) else { return };
    let (board, marks) = (text.parse::<Board>(), text.parse::<Candidates>());
    assert!(strict.is_err() || strict == board);
    assert_eq!(board.is_ok(), marks.is_ok());
    for format in Format::ALL {
        assert!(Reader::new(bytes).format(*format).column("2").count() > 0);
    }
});

fn comparable(result: &Result<Record, ReadError>) -> Result<&Record, Option<ParseError>> {
    result.as_ref().map_err(ReadError::parse_error)
}

fn reads_back(record: &Record) {
    let board = record.board();
    assert_eq!(board.to_string().parse(), Ok(board));
    assert_eq!(Board::from_ascii(format!("{board:#}").as_bytes()), Ok(board));
    if let Some(marks) = record.marks() {
        assert_eq!(marks.to_board(), board);
        for text in [marks.to_string(), format!("{marks:#}"), marks.sdx().to_string()] {
            assert_eq!(text.parse(), Ok(marks));
        }
    }
    if let Some(solution) = record.solution() {
        assert!(solution.is_solved());
        assert!(board.filled().iter().all(|cell| board.get(cell) == solution.get(cell)));
    }
}
