//! The bytes under a reader: their encoding, their length, and input that waits or fails.

use std::io::{self, Read};

use ninefold::{Board, Format, Reader};

use crate::groups::without_rows;
use crate::parse::{grid, spread};
use crate::trickle::Trickle;
use crate::{LINE, PUZZLE, SOLUTION, layouts, read};

#[test]
fn decodes_utf_16_and_passes_other_bytes_over() {
    let text = format!("Grille n° 1 🙂\r\n{PUZZLE:#}\r\n{LINE}\r\n").replace('|', "│");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect();
        for buffer in [1, 3, 4096] {
            assert_eq!(read(Trickle(buffer, &bytes[..])), [LINE; 2]);
        }
        assert!(matches!(&read(&bytes[2..])[..], [error] if error.contains("byte order mark")));
    }
    assert_eq!(read(&[b"Tr\xE8s facile\n", LINE.as_bytes(), b" \xE0 voir\n"].concat()[..]), [LINE]);
}

/// Fails every read, so that reading too far shows.
struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader asked for more input");
    }
}

/// The first records of `text`, which must come without a request for more input.
fn at_once(text: &str, count: usize, buffer: usize) -> Vec<Option<Board>> {
    let reader = Reader::new(Trickle(buffer, text.as_bytes().chain(Broken)));
    reader.take(count).map(|result| Some(result.ok()?.board())).collect()
}

#[test]
fn yields_a_board_without_waiting_for_more() {
    let lines = layouts::SINGLE_LINES.iter().map(|layout| layout.write(PUZZLE));
    let others = [
        format!("{PUZZLE:#}\n"),
        format!("{:?}\n", grid(PUZZLE)),
        format!("{{\"puzzle\": \"{LINE}\"}}\n"),
        format!("id;puzzle\r7;{LINE}\r"),
    ];
    for text in lines.chain(others) {
        for buffer in [1, 4096] {
            assert_eq!(at_once(&text, 1, buffer), [Some(PUZZLE)], "{text}");
        }
    }
}

#[test]
fn a_failure_of_the_input_ends_the_stream() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Reader::open(folder.path().join("missing")).is_err());

    let failing = FailsOnce(Some(io::Error::other("the disk is gone")));
    let text = format!("{LINE}\n{}\n", &LINE[1..]);
    let results: Vec<_> = Reader::new(text.as_bytes().chain(failing)).collect();
    let [Ok(_), Err(damaged), Err(failed)] = &results[..] else { panic!("{results:?}") };
    assert!(damaged.io_error().is_none() && failed.io_error().is_some());
    assert_eq!(failed.to_string(), "line 3: the disk is gone");
}

#[test]
fn a_file_that_is_not_text_gets_one_message() {
    let noise = (0..5000_u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8);
    for (start, remedy) in [
        (&b"\x1F\x8B\x08"[..], "gunzip"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"\xD0\xCF\x11\xE0", "save it as CSV"),
        (b"%PDF-1.7\n", "as text"),
        (b"PAR1\x15\0", "binary"),
    ] {
        let bytes: Vec<_> = start.iter().copied().chain(noise.clone()).collect();
        assert!(matches!(&read(&bytes[..])[..], [error] if error.contains(remedy)), "{remedy}");
    }
}

#[test]
fn input_without_an_end_or_a_bottom_is_refused() {
    let too_long = "over 64 MiB of a line, 512 MiB of JSON or XML, or 4 MiB of YAML";
    let table = format!("id,puzzle\n1,{LINE}\n2,\"");
    for (start, filler) in [("", b'1'), ("[\n", b' '), ("<a>\n", b' '), (&table, b'a')] {
        let records = read(start.as_bytes().chain(io::repeat(filler)));
        assert!(records.last().unwrap().ends_with(too_long), "{records:?}");
    }
    for (open, close, format) in
        [("[", "]", Format::Json), ("<a>", "</a>", Format::Xml), ("- ", "", Format::Yaml)]
    {
        let text = open.repeat(100_000) + &close.repeat(100_000);
        let error = Reader::new(text.as_bytes()).format(format).next().unwrap().unwrap_err();
        assert_eq!(error.to_string(), "line 1: the document has over 100 levels of nesting");
    }
}

#[test]
fn reads_a_list_on_one_line_of_over_a_megabyte() {
    let rows = format!("{:?}", <[[u8; 9]; 9]>::from(PUZZLE));
    for item in
        [format!("\"{LINE}\""), rows, format!(r#"{{"puzzle":"{LINE}","solution":"{SOLUTION}"}}"#)]
    {
        let count = 1_200_000 / item.len();
        let text = format!("[{}]", vec![item; count].join(","));
        assert!(read(text.as_bytes()) == vec![LINE; count]);
    }
}

#[test]
fn yields_a_grid_at_the_empty_line_after_it() {
    let (whole, hollow) = (grid(PUZZLE), without_rows(PUZZLE, &[1]));
    let ruler = "1 2 3 4 5 6 7 8 9";
    for (text, expected) in [
        (format!("{ruler}\n{}\n\n", spread(&whole, " ")), vec![Some(PUZZLE)]),
        (format!("{}\n\n{whole}\n\n", &whole[10..]), vec![None, Some(PUZZLE)]),
        (format!("{}\n\n", grid(hollow).replace('.', "-")), vec![Some(hollow)]),
        (format!("{whole}\n\n53..7....\n6.."), vec![Some(PUZZLE)]),
    ] {
        for buffer in [1, 4096] {
            assert_eq!(at_once(&text, expected.len(), buffer), expected, "{text}");
        }
    }
}

#[test]
fn the_records_do_not_depend_on_the_buffer() {
    let whole = grid(PUZZLE);
    let text = format!(
        "{whole}\n.........\n\nid,puzzle,solution\r\n1,{LINE},{SOLUTION}\r\n2,,{SOLUTION}\n3,{LINE},\n\
         4,,{SOLUTION}\n{LINE}\noops\n{whole}\n{LINE} 2.3\n{LINE}\n{}",
        &whole[10..]
    );
    let records = |buffer| -> Vec<_> {
        let reader = Reader::new(Trickle(buffer, text.as_bytes()));
        reader.map(|result| result.map_err(|error| error.parse_error())).collect()
    };
    let expected = records(text.len());
    assert_eq!(expected.len(), 10);
    (1..text.len()).for_each(|buffer| assert_eq!(records(buffer), expected, "buffer of {buffer}"));
}

#[test]
fn a_long_run_of_grids_that_has_lost_a_row_gives_no_wrong_board() {
    let whole = grid(PUZZLE) + "\n";
    assert!(read(whole.repeat(5000).as_bytes()) == vec![LINE; 5000]);
    let damaged = whole[10..].to_owned() + &whole.repeat(5000);
    assert!(Reader::new(damaged.as_bytes()).all(|result| result.is_err()));

    // Out of step, only one in three of these grids has a clash.
    let sparse = [[1, 2], [2, 3], [4, 5]].map(|[top, middle]| {
        let mut values = [0; 81];
        (values[0], values[36]) = (top, middle);
        grid(Board::from_bytes(values).unwrap()) + "\n"
    });
    let damaged = &sparse.concat().repeat(3000)[10..];
    assert!(Reader::new(damaged.as_bytes()).all(|result| result.is_err()));
}

/// Fails one read, and then is at its end.
struct FailsOnce(Option<io::Error>);

impl Read for FailsOnce {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

#[test]
fn only_an_interrupted_read_is_tried_again() {
    let text = format!("{LINE}\n{LINE}\n");
    let around = |error| read(text.as_bytes().chain(FailsOnce(Some(error))).chain(text.as_bytes()));
    assert_eq!(around(io::ErrorKind::Interrupted.into()), [LINE; 4]);
    assert_eq!(around(io::Error::other("a bad sector")), [LINE, LINE, "line 3: a bad sector"]);
}

#[test]
fn every_carriage_return_of_a_long_run_ends_a_line() {
    let text = format!("Title\n{}{LINE}", "\r".repeat(40));
    assert_eq!(Reader::new(text.as_bytes()).next().unwrap().unwrap().line(), 42);
}
