//! What is read from tables and documents, and what is never made up.

use ninefold::{Format, ParseErrorKind, Reader};

use crate::reader::assert_outlines;
use crate::{LINE, PUZZLE, SOLUTION, read};

#[test]
fn a_table_has_one_column_of_puzzles() {
    assert_outlines(&[
        ("note,puzzle\n$S,\n$S,$P", "error@2 P@3"),
        ("clues,line\n30,$P", "P@2"),
        ("Sudoku,\n,\nRätsel;Lösung\n$P;$S", "P+S@4"),
        ("id,puzzle\r\n\r\n1,\"$G\"\r\n2,$P", "P@3 P@13"),
        ("| id | puzzle |\n|---|---|\n| 1 | $P |", "P@3"),
        ("id,solution\n1,$S", "error@2"),
        ("Sudoku,hard\n$G", "P@2"),
        ("id,puzzle\n1,\"$P\n2,$P\n3,\"$P\"", "error@2 P@3 P@4"),
        ("boards = [\n\"$P\", \"$P\",\n\"$P\"]", "P@2 P@2 P@3"),
    ]);
}

#[test]
fn a_document_gives_its_puzzles_and_nothing_else() {
    assert_outlines(&[
        (
            r#"{"count": 1000, "meta": {"input": "a.txt"}, "easy": ["$P"], "hard": ["$P"]}"#,
            "P@1 P@1",
        ),
        (r#"{"puzzles": ["$P", "$P"], "solutions": ["$S"]}"#, "P@1 P@1 error@1"),
        (r#"{"week": ["$P", "$P"], "solutions": ["$S", "$S"]}"#, "P+S@1 P+S@1"),
        (r#"{"board": "$P", "solution": {"board": "$S"}}"#, "P+S@1"),
        (r#"{"puzzle": null, "note": "$S"}"#, "error@1"),
        ("{\"puzzle\": \"$P\"}\n{oops\n{\"puzzle\": \"$P\"}", "P@1 error@2 P@3"),
        ("<puzzles>\n$P\n$P\n</puzzles>", "P@2 P@3"),
        ("<all><easy>$P</easy>\n<hard>$T\n$T</hard></all>", "P@1 error@2 error@3"),
        (
            "<all><puzzle>$P</puzzle>\n<set><puzzle>$S</puzzle>\n<puzzle>$P</puzzle></set></all>",
            "P@1 S@2 P@3",
        ),
        ("<all><easy>$P</easy>\n<hard>$S</hard>\n<easy>$P</easy></all>", "P@1 S@2 P@3"),
        ("{\"easy\": [\"$P\"],\n\"hard\": [\"$T\"]}", "P@1 error@2"),
        ("zzle\": \"$T\"}\n{\"puzzle\": \"$P\"}\n{\"puzzle\": \"$P\"}", "error@1 P@2 P@3"),
        ("{\"puzzle\": \"53..\n{\"puzzle\": \"$P\"}\n{\"puzzle\": \"$P\"}", "error@1 P@2 P@3"),
        ("{\"id\": 1,\n{\"puzzle\": \"$P\"}\n{\"puzzle\": \"$P\"}", "error@1 P@2 P@3"),
    ]);
}

#[test]
fn a_refusal_names_its_cause() {
    let small = "1..4.4....2.3..1";
    for (text, cause) in [
        (format!("<!DOCTYPE html>\n<p>{LINE}"), "copy the grid in a browser"),
        (format!("<table><tr><td>{LINE}</table>"), "copy the grid in a browser"),
        (format!("<games>\n<game>{LINE}</gmae></games>"), "expected `</game>`"),
        (format!("<games><game>{LINE}</game>"), "`<games>` is never closed"),
        (format!("<game note='&nbsp;'>{LINE}</game>"), "nbsp"),
        (format!("[\"{LINE}\",\n\"{LINE}"), "EOF while parsing"),
        (format!("[{{\"puzzle\": \"{LINE}\",\n\"time\": NaN}}]"), "`NaN` is not JSON"),
        (format!("{{\"puzzle\": \"{LINE}\", \"time\": NaN}}"), "`NaN` is not JSON"),
        (format!("{{\"puzzle\": \"{small}\"}}"), "4×4"),
        (format!("id,puzzle\n1,{}", small.repeat(16)), "16×16"),
        (format!("{{\"grid\": {:?}}}", [[1, 0, 0, 2, 0, 0]; 6]), "6×6"),
    ] {
        let results = read(text.as_bytes());
        assert!(matches!(&results[..], [error] if error.contains(cause)), "{text}: {results:?}");
    }
}

#[test]
fn aliases_and_entities_stand_for_their_values() {
    let yaml =
        format!("- &first {{puzzle: &line {LINE}, by: Ann}}\n- puzzle: *line\n- <<: *first\n");
    let records = Reader::new(yaml.as_bytes()).format(Format::Yaml);
    assert_eq!(records.map(|record| record.unwrap().board()).collect::<Vec<_>>(), [PUZZLE; 3]);

    let xml = format!("<game><by>A &amp; &#66;</by><puzzle>&#53;{}</puzzle></game>", &LINE[1..]);
    let record = Reader::new(xml.as_bytes()).next().unwrap().unwrap();
    assert_eq!((record.board(), record.fields().get("by")), (PUZZLE, Some(&b"A & B"[..])));
}

#[test]
fn a_record_inside_a_text_has_its_line_of_the_file() {
    assert_outlines(&[
        ("{\"text\": \"$P\\n$T\\n$P\"}\n{\"puzzle\": \"$P\"}", "P@1 error@1 P@1 P@2"),
        ("<puzzles\n>$P\n$T\n$P\n\n</puzzles>", "P@2 error@3 P@4"),
    ]);
    let yaml = format!("easy: \"{LINE}\\n{LINE}\\n{LINE}\"\nhard: |\n  {LINE}\n  {LINE}\n");
    let records = Reader::new(yaml.as_bytes()).format(Format::Yaml);
    assert_eq!(records.map(|record| record.unwrap().line()).collect::<Vec<_>>(), [1, 1, 1, 3, 4]);
}

#[test]
fn no_board_is_made_up() {
    let rows = <[[u8; 9]; 9]>::from(PUZZLE);
    for text in [
        format!("<board>{}</board>", "<cell v='5'/>".repeat(81)),
        format!("{{\"boxes\": {rows:?}}}"),
        format!("{{\"entries\": {:?}}}", [0; 81]),
        format!("{{\"cells\": \"{SOLUTION}\", \"fixed\": {:?}}}", [true; 81]),
    ] {
        assert!(Reader::new(text.as_bytes()).all(|result| result.is_err()), "{text}");
    }
}

#[test]
fn a_syntax_error_is_the_parsers_own_and_has_its_line() {
    for (text, format) in [
        ("[\n\n{\"a\": }]", Format::Json),
        ("\n<a>\n</b>", Format::Xml),
        ("a:\n\n- ]", Format::Yaml),
    ] {
        let error = Reader::new(text.as_bytes()).format(format).next().unwrap().unwrap_err();
        assert_eq!(
            (error.line(), error.parse_error().unwrap().kind()),
            (3, ParseErrorKind::Syntax)
        );
    }
}
