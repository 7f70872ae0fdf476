//! What spreadsheets and data frames do to a column of boards.

use ninefold::Reader;

use crate::reader::assert_outlines;
use crate::{LINE, read};

const MISSING: &str = "expected a board, but found other text or an empty field";

#[test]
fn a_failed_formula_keeps_its_place() {
    for failure in ["#N/A", "#VALUE!", "\"#REF!\"", "Err:502", "2,#DIV/0!,,25,2.2", "#N/A;3"] {
        let lost = |line| format!("line {line}: {MISSING}");
        let text = format!("puzzle\n{failure}\n{LINE}\n{failure}\n{LINE}\n{failure}\n");
        let expected = [lost(2), LINE.into(), lost(4), LINE.into(), lost(6)];
        assert_eq!(read(text.as_bytes()), expected, "{failure}");
    }
}

#[test]
fn other_fields_cost_no_board() {
    let text = format!("#1,{LINE}\n{LINE},#N/A\n#3\t{LINE}\n#4 is missing, sorry!\n#WOW!\n");
    assert_eq!(read(text.as_bytes()), [LINE; 3]);
}

#[test]
fn a_header_may_number_the_cells() {
    let cells: Vec<_> = LINE.replace('.', "0").chars().map(String::from).collect();
    for (prefix, first) in [("", 0), ("", 1), ("c", 1), ("V", 0)] {
        let header: Vec<_> = (first..first + 81).map(|n| format!("{prefix}{n}")).collect();
        let text = format!("{}\n{}\n", header.join(","), cells.join(","));
        assert_eq!(read(text.as_bytes()), [LINE], "{prefix}{first}");
    }
    // pandas adds an index to each row, which must not stand in for a lost cell.
    let (header, row) = ((0..81).map(|n| format!(",{n}")).collect::<String>(), cells.join(","));
    let text = format!("{header}\n0,{row}\n1,{}\n12,{row}\n", &row[2..]);
    assert_outlines(&[(&text, "P@2 error@3 P@4")]);
}

#[test]
fn the_usual_accidents_are_named() {
    let rounded = "the board was saved as a rounded number; keep it in a column of text";
    let text = format!("{LINE}\n4.30021E+78\n{LINE}\n");
    assert_eq!(read(text.as_bytes()), [LINE, &format!("line 2, column 8: {rounded}"), LINE]);

    let error = Reader::new(&b"PK\x03\x04\x14\0\xFF"[..]).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1: this is a zip file, such as a workbook; save it as CSV");
    assert_eq!(error.parse_error().map(|error| error.line()), Some(1));
}

#[cfg(feature = "serde")]
#[test]
fn json_may_have_whole_floats() {
    let values = crate::PUZZLE.to_bytes().map(f64::from);
    let text = serde_json::to_string(&values[..]).unwrap();
    assert_eq!(serde_json::from_str(&text).ok(), Some(crate::PUZZLE));
    assert!(serde_json::from_str::<ninefold::Board>(&text.replace("5.0", "5.5")).is_err());
}
