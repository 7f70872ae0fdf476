//! What spreadsheets and data frames do to a column of boards.

use crate::parse::{rows, spread};
use crate::reader::assert_outlines;
use crate::{LINE, read};

const MISSING: &str = "expected a board, but found other text or an empty field";

#[test]
fn a_failed_formula_keeps_its_place() {
    for failure in
        ["#N/A", "#VALUE!", "\"#REF!\"", "Err:502", "#DIV/0!", "#NV", "#¡VALOR!", "#ЗНАЧ!", "\"\""]
    {
        let lost = |line| format!("line {line}: {MISSING}");
        let text = format!("puzzle\n{failure}\n{LINE}\n{failure}\n{LINE}\n{failure}\n");
        let expected = [lost(2), LINE.into(), lost(4), LINE.into(), lost(6)];
        assert_eq!(read(text.as_bytes()), expected, "{failure}");
    }
}

#[test]
fn other_fields_cost_no_board() {
    let text = format!("#1,{LINE}\n#N/A,{LINE}\n# 3,{LINE}\n#4 is missing, sorry!\n");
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
    let zeros = LINE.replace('.', "0");
    let in_full = format!("{:0<81}", &zeros[..15]);
    let damages =
        [("4.30021E+78", "rounded"), ("5,3E+80", "rounded"), (&zeros[4..], "leading zeros")];
    let files = [
        "$\n$\n",
        "id;puzzle\n1;$\n2;$\n",
        "1\t$\n2\t$\n",
        "[\"$\", {\"data\": \"$\"}]",
        "<a><b c='$'/><b>$</b></a>",
    ];
    for (file, (board, cause)) in files.iter().flat_map(|file| damages.map(|damage| (file, damage)))
    {
        let errors = read(file.replace('$', board).as_bytes());
        assert!(
            errors.len() == 2 && errors.iter().all(|it| it.contains(cause)),
            "{file}: {errors:?}"
        );
    }
    assert!(read(format!("puzzle\n{in_full}\n").as_bytes())[0].contains("rounded"));
    assert!(read(format!("puzzle,solution\n{LINE},5.3E+80\n").as_bytes())[0].contains("rounded"));
}

#[test]
fn a_sheet_may_start_in_any_column_that_leaves_one_reading() {
    let sheet = |board, margin: &str| {
        let rows = rows(board).into_iter().map(|row| format!("{margin}{}\n", spread(&row, ",")));
        read(rows.collect::<String>().replace('.', "").as_bytes()).remove(0)
    };
    let mut narrow = crate::PUZZLE;
    ninefold::House::Column9.cells().iter().for_each(|cell| narrow.set(cell, None));
    assert_eq!([",", ",,,,"].map(|margin| sheet(crate::PUZZLE, margin)), [LINE; 2]);
    assert_eq!(sheet(narrow, ""), narrow.to_string());
    let padded = spread(&crate::parse::grid(crate::PUZZLE), ",").replace('.', "")
        + &"\n,,,,,,,,".repeat(1000);
    assert_eq!((read(padded.as_bytes()), padded.parse()), (vec![LINE.into()], Ok(crate::PUZZLE)));
    assert!(sheet(narrow, ",").contains("can be read in two ways"));
}

#[cfg(feature = "serde")]
#[test]
fn json_may_have_whole_floats() {
    let values = crate::PUZZLE.to_bytes().map(f64::from);
    let text = serde_json::to_string(&values[..]).unwrap();
    assert_eq!(serde_json::from_str(&text).ok(), Some(crate::PUZZLE));
    assert!(serde_json::from_str::<ninefold::Board>(&text.replace("5.0", "5.5")).is_err());
}
