//! The records of a web page: its tables, its text, and boards in its attributes and scripts.

use std::mem;
use std::prelude::v1::*;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::finder::{ANYWHERE, Finder};
use super::node::{Node, Value, line_counter};
use super::passage::Passage;
use super::{Found, Outcome, Queue};

/// The tags that start a new line of text. A text that starts with one of them is HTML.
const BLOCKS: &str = "html head body meta title div p pre br hr h1 h2 h3 ul ol li form tbody tr";
/// A longer cell is a paragraph, and no name of which each row should get a copy.
const MAX_NAME_LEN: usize = 256;

fn is_block(name: &[u8]) -> bool {
    BLOCKS.split(' ').any(|block| block.as_bytes() == name)
}

/// Whether markup is HTML, and not XML.
pub(super) fn is_html(text: &str) -> bool {
    let name = |token| if let Token::StartTag(tag) = token { Some(tag.name.0) } else { None };
    let mut names = Tokenizer::new(text).flatten().filter_map(name);
    names.next().is_some_and(|it| is_block(&it) || it == b"table" && names.any(|it| it == b"td"))
}

/// The cells of each row of a table, after its line.
type Table = Vec<(usize, Vec<String>)>;

pub(super) fn read(page: &str, finder: Finder<'_>) -> Queue {
    let (mut records, mut tables, mut line_at) =
        (Queue::new(), Vec::<Table>::new(), line_counter(page));
    // The text outside tables since the last one.
    let (mut text, mut is_in_script) = (Passage::default(), false);
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(page, emitter).flatten() {
        let (mut shown, mut code, mut lines) = (Vec::new(), Vec::new(), 1..=1);
        match token {
            Token::StartTag(mut tag) => {
                let line = line_at(tag.span.start);
                lines = line..=line_at(tag.span.end);
                is_in_script = matches!(&tag.name[..], b"script" | b"style");
                match (&tag.name[..], tables.last_mut()) {
                    (b"table", _) => {
                        records.extend(mem::take(&mut text).records());
                        tables.push(Table::new());
                    }
                    (b"tr", None) => tables.push(std::vec![(line, Vec::new())]),
                    (b"tr", Some(table)) => table.push((line, Vec::new())),
                    (b"td" | b"th", Some(table)) => {
                        table.last_mut().into_iter().for_each(|it| it.1.push("".into()))
                    }
                    (b"input", Some(_)) => {
                        shown = tag.attributes.remove(&b"value"[..]).unwrap_or_default().value.0
                    }
                    // A cell whose digit cannot be told is no blank.
                    (b"img" | b"svg" | b"canvas", Some(_)) => shown = b"picture".into(),
                    (name, table)
                        if is_block(name) && (table.is_some() || !text.is_at_line_start()) =>
                    {
                        shown.push(b'\n')
                    }
                    _ => {}
                }
                code.extend(tag.attributes.into_values().map(|value| value.value.0));
            }
            Token::EndTag(tag) if **tag.name == *b"table" => {
                records.extend(tables.pop().iter().flat_map(|table| read_table(table, finder)));
            }
            Token::EndTag(_) => is_in_script = false,
            Token::String(string) => {
                lines = line_at(string.span.start)..=line_at(string.span.end);
                if is_in_script { code.push(string.value.0) } else { shown = string.value.0 }
            }
            _ => {}
        }
        // The other numbers in code are no damaged boards.
        for code in code.iter().filter(|code| code.len() >= 81) {
            let code = Passage::new(&String::from_utf8_lossy(code), lines.clone());
            records.extend(code.records().filter(Result::is_ok));
        }
        match tables.last_mut().and_then(|table| table.last_mut()?.1.last_mut()) {
            Some(cell) => *cell += &String::from_utf8_lossy(&shown),
            None => text.push(&String::from_utf8_lossy(&shown), lines),
        }
    }
    records.extend(text.records());
    records.extend(tables.iter().flat_map(|table| read_table(table, finder)));
    records.make_contiguous().sort_by_key(|it| it.as_ref().map_or_else(|it| it.line, |it| it.line));
    records
}

/// A grid of cells, or else a list of rows. Their names are those of a first row without a board.
fn read_table(table: &Table, finder: Finder<'_>) -> Vec<Outcome> {
    let line = table.first().map_or(1, |&(line, _)| line);
    let cells = |line, row: &[String]| {
        row.iter().map(|cell| Node::scalar(line, cell.trim())).collect::<Vec<_>>()
    };
    let rows = table.iter().map(|(line, row)| Value::List(cells(*line, row)).on(*line));
    if let Some(sudoku) = Value::List(rows.collect()).on(line).detect() {
        return std::vec![Found::of(sudoku, line)];
    }
    let mut rows = table.iter().peekable();
    let has_no_board = |cell: &Node| ANYWHERE.search(cell).is_empty();
    let header = rows.next_if(|(line, row)| cells(*line, row).iter().all(has_no_board));
    let header: Vec<_> = header.iter().flat_map(|(_, names)| names).map(|it| it.trim()).collect();
    let names = (0..).map(|column| match header.get(column) {
        Some(&name) if name.len() <= MAX_NAME_LEN => name.to_owned(),
        _ => std::format!("field {}", column + 1),
    });
    let objects = rows
        .map(|(line, row)| Value::Object(names.clone().zip(cells(*line, row)).collect()).on(*line));
    finder.search(&Value::List(objects.collect()).on(line))
}
