//! Files written by the CSV, JSON and XML crates, with any text beside their puzzles.

use ninefold::Board;
use proptest::prelude::*;
use proptest::sample::select;
use quick_xml::events::BytesText;
use serde::Serialize;
use tempfile::TempDir;

use crate::common::strategies::{config, proper_puzzle};
use crate::run::*;

/// Names, and rows of as many values.
type Table = (Vec<&'static str>, Vec<Vec<String>>);

fn note() -> impl Strategy<Value = String> {
    let signs =
        "\" ' , ; | # // [ ] { } ( < > & <!-- \\ : = #NV 5.3E+80 1000 Сложно 数独 puzzle error:";
    let boards = [" ", "\t", "\n", "\r\n", "\n\n", MISREAD, SOLUTION, &PUZZLE[1..]];
    let part = prop_oneof![
        4 => select(signs.split(' ').chain(boards).collect::<Vec<_>>()).prop_map(String::from),
        1 => any::<String>(),
    ];
    prop::collection::vec(part, 0..5).prop_map(|parts| parts.concat())
}

/// A table with a column of puzzles and some others, in any order, and its puzzles.
fn table() -> impl Strategy<Value = (Table, Vec<Board>)> {
    let others = ["id", "note", "solution", "clues", "canonical"];
    let names = (
        select(vec!["puzzle", "Quizzes", "board"]),
        prop::sample::subsequence(others.to_vec(), 1..=5),
    )
        .prop_map(|(puzzle, others)| [vec![puzzle], others].concat())
        .prop_shuffle();
    (names, prop::collection::vec((proper_puzzle(), note(), note()), 1..5)).prop_map(
        |(names, rows)| {
            let write = |(puzzle, id, note): &(Board, String, String)| {
                let value = |name: &&str| match *name {
                    "id" => id.clone(),
                    "note" => note.clone(),
                    "solution" => puzzle.solve().unwrap().to_string(),
                    "clues" => puzzle.filled().len().to_string(),
                    "canonical" => puzzle.canonical().unwrap().to_string(),
                    _ => puzzle.to_string(),
                };
                names.iter().map(value).collect()
            };
            (
                (names.clone(), rows.iter().map(write).collect()),
                rows.iter().map(|row| row.0).collect(),
            )
        },
    )
}

fn csv((names, rows): &Table, separator: char, style: csv::QuoteStyle) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(separator as u8).quote_style(style).terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::new());
    writer.write_record(names).unwrap();
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// Keeps its members in their order.
struct Object<'a>(&'a [&'a str], &'a [String]);

impl Serialize for Object<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(self.1))
    }
}

fn xml((names, rows): &Table, has_attributes: bool) -> String {
    let mut writer = quick_xml::Writer::new_with_indent(Vec::new(), ' ', 2);
    let list = writer.create_element("games").write_inner_content(|writer| {
        for row in rows {
            let game = writer.create_element("game");
            let mut fields = names.iter().copied().zip(row.iter().map(String::as_str));
            if has_attributes {
                game.with_attributes(fields).write_empty()?;
            } else {
                game.write_inner_content(|writer| {
                    fields.try_for_each(|(name, value)| {
                        writer
                            .create_element(name)
                            .write_text_content(BytesText::new(value))
                            .map(drop)
                    })
                })?;
            }
        }
        Ok(())
    });
    list.unwrap();
    String::from_utf8(writer.into_inner()).unwrap()
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn each_row_gives_its_puzzle_and_keeps_its_fields((table, puzzles) in table()) {
        let (names, rows) = &table;
        let objects: Vec<_> = rows.iter().map(|row| Object(names, row)).collect();
        let files = [
            (csv(&table, ',', csv::QuoteStyle::Necessary), ','),
            (csv(&table, ';', csv::QuoteStyle::Always), ';'),
            (csv(&table, '\t', csv::QuoteStyle::Necessary), '\t'),
            (serde_json::to_string(&objects).unwrap(), ','),
            (serde_json::to_string_pretty(&objects).unwrap(), ','),
            (lines(objects.iter().map(|object| serde_json::to_string(object).unwrap())), ','),
            (xml(&table, true), ','),
            (xml(&table, false), ','),
        ];
        let header = names.iter().map(|name| name.to_string()).chain(["count".into()]).collect();
        let answered = rows.iter().map(|row| [&row[..], &["1".into()]].concat());
        let expected: Vec<Vec<_>> = [header].into_iter().chain(answered).collect();
        let folder = TempDir::new().unwrap();
        for (text, separator) in files {
            let from_file = run(&["convert", "--to", "line", &save(&folder, "file", &text)], "");
            prop_assert_eq!(from_file, Outcome::quiet(0, &puzzles), "{}", text);
            let from_pipe = run(&["count", "--with-input"], &text).stdout;
            prop_assert_eq!(&csv_rows(&from_pipe, separator), &expected, "{}", text);
        }
    }
}

/// A record with the text of its id and of its board, or a group of such entries.
#[derive(Clone, Debug)]
enum Entry {
    Record { id: String, board: String },
    Group(Vec<Entry>),
}

fn entries() -> impl Strategy<Value = Entry> {
    let length = prop_oneof![3 => Just(81), 1 => 30..81_usize];
    let record =
        ("-?[1-9][0-9]{0,25}(\\.[0-9]{0,3}0)?(E\\+[1-9])?", proper_puzzle(), length).prop_map(
            |(id, puzzle, length)| Entry::Record { id, board: puzzle.to_string()[..length].into() },
        );
    let group = |entry| prop::collection::vec(entry, 1..4).prop_map(Entry::Group);
    group(record.prop_recursive(3, 12, 3, move |entry| group(entry.boxed())).boxed())
}

impl Entry {
    /// Writes each record by a template, and each group as its start, its separator and its end.
    fn write(&self, record: &str, group @ [start, between, end]: [&str; 3]) -> String {
        match self {
            Self::Record { id, board } => record.replace("ID", id).replace("BOARD", board),
            Self::Group(entries) => {
                let entries: Vec<_> = entries.iter().map(|it| it.write(record, group)).collect();
                format!("{start}{}{end}", entries.join(between))
            }
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn records_in_groups_keep_their_order_their_numbers_and_their_faults(entries in entries()) {
        let json = r#"{"id": ID, "puzzle": "BOARD"}"#;
        let files = [
            ("json", entries.write(json, ["[", ",\n", "]"])),
            ("json", entries.write(json, [r#"{"name": "Week 1", "games": ["#, ",", "]}"])),
            ("yaml", entries.write("{id: ID, puzzle: BOARD}", ["{set: [", ", ", "]}"])),
            ("xml", entries.write("<game id='ID' puzzle='BOARD'/>", ["<set>", "\n", "</set>"])),
            ("xml", entries.write("<game><id>ID</id><puzzle>BOARD</puzzle></game>", ["<set n='1'>", "", "</set>"])),
        ];
        let expected = entries.write("ID BOARD", ["", "\n", ""]);
        let expected: Vec<_> = expected.lines().map(|it| (it.to_owned(), it.split(' ').any(|board| board.len() == 81))).collect();
        for (format, text) in files {
            let output = run(&["count", "--with-input", "--from", format], &text).stdout;
            let rows = csv_rows(&output, ',').into_iter().skip(1);
            let found: Vec<_> = rows.map(|row| (row[..2].join(" "), row[2] == "1")).collect();
            prop_assert_eq!(&found, &expected, "{}", text);
        }
    }
}
