//! The records of a web page: its tables, its text, and boards in its attributes and scripts.

use std::mem;
use std::prelude::v1::*;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::finder::{ANYWHERE, Finder};
use super::node::{Node, Value, line_counter};
use super::passage::Passage;
use super::plain::PlainText;
use super::{Found, Outcome, Queue, value};

/// The elements that have lines of their own. A text that starts with one of them is HTML.
const BLOCKS: &str = "html head body meta title div p pre br hr h1 h2 h3 h4 h5 h6 ul ol li dl dt dd \
    form fieldset textarea blockquote center figure figcaption nav aside tbody tr";
/// More such elements, whose names are common in XML too.
const SECTIONS: &str = "main article section header footer details summary caption option";
/// A longer cell is a paragraph, and no name of which each row should get a copy.
const MAX_NAME_LEN: usize = 256;

fn is_one_of(lists: &[&str], name: &[u8]) -> bool {
    lists.iter().flat_map(|list| list.split(' ')).any(|listed| listed.as_bytes() == name)
}

/// Whether markup is HTML, and not XML.
pub(super) fn is_html(text: &str) -> bool {
    let name = |token| if let Token::StartTag(tag) = token { Some(tag.name.0) } else { None };
    let mut names = Tokenizer::new(text).flatten().filter_map(name);
    let root = names.next().unwrap_or_default();
    is_one_of(&[BLOCKS], &root) || root == b"table" && names.any(|name| name == b"td")
}

/// The cells of each row of a table, after its line.
type Table = Vec<(usize, Vec<Passage>)>;

pub(super) fn read(page: &str, finder: Finder<'_>) -> Queue {
    let (mut records, mut tables, mut line_at) =
        (Queue::new(), Vec::<Table>::new(), line_counter(page));
    // The text outside tables since the last one.
    let mut text = Passage::default();
    let (mut is_in_script, mut needs_new_line) = (false, false);
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(page, emitter).flatten() {
        let (mut shown, mut code, mut lines) = (Vec::new(), Vec::new(), 1..=1);
        match token {
            Token::StartTag(mut tag) => {
                let line = line_at(tag.span.start);
                lines = line..=line_at(tag.span.end);
                is_in_script = matches!(&tag.name[..], b"script" | b"style");
                needs_new_line |= is_one_of(&[BLOCKS, SECTIONS], &tag.name);
                match (&tag.name[..], tables.last_mut()) {
                    (b"table", _) => {
                        records.extend(mem::take(&mut text).records(PlainText::default()));
                        tables.push(Table::new());
                    }
                    (b"tr", None) => tables.push(std::vec![(line, Vec::new())]),
                    (b"tr", Some(table)) => table.push((line, Vec::new())),
                    (b"td" | b"th", Some(table)) => {
                        table.last_mut().into_iter().for_each(|it| it.1.push(Passage::default()))
                    }
                    (b"input", Some(_)) => {
                        shown = tag.attributes.remove(&b"value"[..]).unwrap_or_default().value.0
                    }
                    // A cell whose digit cannot be told is no blank.
                    (b"img" | b"svg" | b"canvas", Some(_)) => shown = b"picture".into(),
                    _ => {}
                }
                code.extend(tag.attributes.into_values().map(|value| value.value.0));
            }
            Token::EndTag(tag) if **tag.name == *b"table" => {
                records.extend(tables.pop().iter().flat_map(|table| read_table(table, finder)));
            }
            Token::EndTag(tag) => {
                is_in_script = false;
                needs_new_line |= is_one_of(&[BLOCKS, SECTIONS], &tag.name);
            }
            Token::String(string) => {
                lines = line_at(string.span.start)..=line_at(string.span.end);
                if is_in_script { code.push(string.value.0) } else { shown = string.value.0 }
            }
            _ => {}
        }
        for code in code.iter().filter(|code| code.len() >= *value::NEARLY_81.start()) {
            let code = Passage::new(&String::from_utf8_lossy(code), lines.clone());
            records.extend(code.records(PlainText::with_other_numbers()));
        }
        let cell = tables.last_mut().and_then(|table| table.last_mut()?.1.last_mut());
        let passage = cell.unwrap_or(&mut text);
        if !shown.is_empty() && mem::take(&mut needs_new_line) && !shown.starts_with(b"\n") {
            passage.end_line();
        }
        passage.push(&String::from_utf8_lossy(&shown), lines);
    }
    records.extend(text.records(PlainText::default()));
    records.extend(tables.iter().flat_map(|table| read_table(table, finder)));
    records.make_contiguous().sort_by_key(|it| it.as_ref().map_or_else(|it| it.line, |it| it.line));
    records
}

/// A grid of cells, or else a list of rows. Their names are those of a first row without a board.
fn read_table(table: &Table, finder: Finder<'_>) -> Vec<Outcome> {
    let line = table.first().map_or(1, |&(line, _)| line);
    let cells = |line, row: &[Passage]| {
        row.iter().map(|cell| Node::scalar(line, cell.text.trim())).collect::<Vec<_>>()
    };
    let rows = table.iter().map(|(line, row)| Value::List(cells(*line, row)).on(*line));
    if let Some(sudoku) = Value::List(rows.collect()).on(line).detect() {
        return std::vec![Found::of(sudoku, line)];
    }
    let mut rows = table.iter().peekable();
    let has_no_board = |cell: &Node| ANYWHERE.search(cell).is_empty();
    let header = rows.next_if(|(line, row)| cells(*line, row).iter().all(has_no_board));
    let header: Vec<_> = header.iter().flat_map(|it| &it.1).map(|it| it.text.trim()).collect();
    let names = (0..).map(|column| match header.get(column) {
        Some(&name) if name.len() <= MAX_NAME_LEN => name.to_owned(),
        _ => std::format!("field {}", column + 1),
    });
    let objects = rows
        .map(|(line, row)| Value::Object(names.clone().zip(cells(*line, row)).collect()).on(*line));
    finder.search(&Value::List(objects.collect()).on(line))
}
