//! What the finder picks from tables and documents, and what it refuses to make up.

use ninefold::{Format, ParseErrorKind, Reader};

use crate::parse::{grid, spread};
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
        (r#"{"puzzle": null, "note": "$S"}"#, "error@1"),
        ("{\"puzzle\": \"$P\"}\n{oops\n{\"puzzle\": \"$P\"}", "P@1 error@2 P@3"),
        ("<puzzles>\n$P\n$P\n</puzzles>", "P@2 P@3"),
        ("<html><pre>\n$G</pre>\n<script>if (a<b) play('$P')</script>", "P@2 P@12"),
        ("<table><tr><td>$P<br>$T<br>$P\n<tr><td>$P</table>", "P@1 error@1 P@1 P@2"),
        ("<h4>Day 12</h4>$P<section>$P</section><dl><dt>No. 3<dd>$P</dl>Print", "P@1 P@1 P@1"),
        ("<all><easy>$P</easy>\n<hard>$T\n$T</hard></all>", "P@1 error@2 error@3"),
        ("<table><tr><th>id<th>puzzle\n<tr><td>1<td>$P\n<tr><td>2<td></table>", "P@2 error@3"),
        (
            &format!("<table><tr><td>{}</table>", spread(&grid(PUZZLE), " ").replace('\n', "<br>")),
            "P@1",
        ),
    ]);
}

#[test]
fn a_script_gives_an_error_only_for_what_is_nearly_a_board() {
    let cells = spread(&LINE.replace('.', "0"), ",");
    let rows = format!("[[{}]]", spread(&grid(PUZZLE).replace('.', "0"), ",").replace('\n', "],["));
    let script = |board: &str| {
        format!("<html><script>\ndigits = [1,2,3,4,5,6,7,8,9]\nplay({board})\nplay('$P')</script>")
    };
    let star = "12 2 15.09 8.26 22 9.27 17 14.14 18.18 21.02 12 17.77 5.82 21.02 7 14.14 2 9.27 8.91 8.26 12 2";
    assert_outlines(&[
        (&script(&rows), "P@3 P@4"),
        (&script(&rows.replacen("7,", "", 1)), "error@3 P@4"),
        (&script(&format!("[{}]", &cells[2..])), "error@3 P@4"),
        (&script("'$T'"), "error@3 P@4"),
        (&format!("<div data-puzzle='$P'><polygon points='{star}'/>\n<p id='$T'>"), "P@1 error@2"),
    ]);
}

#[test]
fn a_record_inside_a_text_has_its_line_of_the_file() {
    assert_outlines(&[
        ("{\"text\": \"$P\\n$T\\n$P\"}\n{\"puzzle\": \"$P\"}", "P@1 error@1 P@1 P@2"),
        ("<all>\n<puzzles>$P&#10;$T&#10;$P</puzzles>\n</all>", "P@2 error@2 P@2"),
        ("<html>\n<p>$P<br>$T<br>$P", "P@2 error@2 P@2"),
        ("<html>\n<p>$P<br>\n$T<br>\n<b\n>$P</b><br>$P\n\n\n", "P@2 error@3 P@5 P@5"),
        ("<puzzles\n>$P&#10;$T\n<!-- a\nb -->\n$P\n\n</puzzles>", "P@2 error@2 P@5"),
        ("<html><script>\nplay('$P')\nplay('$P')</script>", "P@2 P@3"),
    ]);
    let yaml = format!("easy: \"{LINE}\\n{LINE}\\n{LINE}\"\nhard: |\n  {LINE}\n  {LINE}\n");
    let records = Reader::new(yaml.as_bytes()).format(Format::Yaml);
    assert_eq!(records.map(|record| record.unwrap().line()).collect::<Vec<_>>(), [1, 1, 1, 3, 4]);
}

#[test]
fn no_board_is_made_up() {
    let rows = <[[u8; 9]; 9]>::from(PUZZLE);
    let table =
        |cell: &str| format!("<table>{}</table>", format!("<tr>{}", cell.repeat(9)).repeat(9));
    for text in [
        format!("<board>{}</board>", "<cell v='5'/>".repeat(81)),
        table("<td><input>"),
        table("<td><img src='5.png'>").replacen("<img src='5.png'>", "5", 1),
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
    assert!(read(format!("[\"{LINE}\",\n\"{LINE}").as_bytes())[0].contains("EOF while parsing"));
}
