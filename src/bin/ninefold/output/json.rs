//! Answers as JSON Lines, for `--json`. `docs/cli.md` lists the keys.

use std::borrow::Cow;
use std::collections::BTreeMap;

use ninefold::{Board, Cell, Difficulty, Grade, Puzzle, Rating, Step, Technique};
use serde::Serialize;

use super::buffer::OutputBuffer;
use crate::answer::{Answer, CountEnd, Refusal};
use crate::input::Origin;
use crate::sudoku::Sudoku;

/// Where a record came from, its sudoku, and the keys of the answer.
#[derive(Serialize)]
struct Object<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fields: Option<BTreeMap<Cow<'a, str>, Cow<'a, str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a Sudoku>,
    #[serde(flatten)]
    keys: Keys<'a>,
    #[serde(flatten)]
    more_keys: Option<Keys<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Keys<'a> {
    Validity { valid: bool },
    Solution { solution: &'a Board },
    Count { count: u64, limit_reached: bool },
    Grade { rating: f64, difficulty: Difficulty, technique: Option<Technique> },
    Steps { solution: &'a Board, steps: Vec<StepWithText<'a>> },
    Choices { steps: Vec<StepWithText<'a>> },
    Derived(BTreeMap<&'a str, &'a Sudoku>),
    Repaired { repaired: &'a Board, added: Vec<Cell> },
    Error { error: &'a str, kind: &'a str },
}

#[derive(Serialize)]
struct StepWithText<'a> {
    #[serde(flatten)]
    step: &'a Step,
    text: String,
}

fn with_text(steps: &[Step]) -> Vec<StepWithText<'_>> {
    steps.iter().map(|step| StepWithText { step, text: step.to_string() }).collect()
}

impl<'a> Keys<'a> {
    fn of_grade(grade: Grade) -> Self {
        let rating = rating_number(grade.rating());
        Self::Grade { rating, difficulty: grade.difficulty(), technique: grade.technique() }
    }

    fn of_refusal(refusal: &'a Refusal) -> Self {
        Self::Error { error: &refusal.reason, kind: refusal.kind }
    }
}

pub(super) fn rating_number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

/// `name` is the key of a derived sudoku.
pub(super) fn write_answer(
    origin: &Origin,
    sudoku: &Sudoku,
    name: &str,
    answer: &Answer,
    output: &mut OutputBuffer,
) {
    let keys = match answer {
        Answer::Validity(validity) => Keys::Validity { valid: validity.is_ok() },
        Answer::Solution(solution) => Keys::Solution { solution },
        &Answer::Count(count, end) => {
            Keys::Count { count, limit_reached: end != CountEnd::Complete }
        }
        Answer::Grade(grade) => Keys::of_grade(*grade),
        Answer::Steps(steps, solution) => Keys::Steps { solution, steps: with_text(steps) },
        Answer::Choices(steps) => Keys::Choices { steps: with_text(steps) },
        Answer::Derived(derived) => Keys::Derived([(name, derived)].into()),
        Answer::Repaired(repaired) => {
            let added = repaired.filled() - sudoku.givens().filled();
            Keys::Repaired { repaired, added: added.iter().collect() }
        }
        Answer::Refusal(refusal) => Keys::of_refusal(refusal),
    };
    let why_invalid =
        if let Answer::Validity(Err(refusal)) = answer { Some(refusal) } else { None };
    write(Some(origin), Some(sudoku), (keys, why_invalid.map(Keys::of_refusal)), output);
}

pub(super) fn write_damaged(origin: &Origin, error: &str, output: &mut OutputBuffer) {
    write(Some(origin), None, (Keys::Error { error, kind: "unreadable" }, None), output);
}

pub(crate) fn write_generated(puzzle: &Puzzle, output: &mut OutputBuffer) {
    let grade = puzzle.givens.rate().expect("a generated puzzle has one solution");
    let keys = (Keys::Solution { solution: &puzzle.solution }, Some(Keys::of_grade(grade)));
    write(None, Some(&Sudoku::Board(puzzle.givens)), keys, output);
}

fn write(
    origin: Option<&Origin>,
    puzzle: Option<&Sudoku>,
    (keys, more_keys): (Keys<'_>, Option<Keys<'_>>),
    output: &mut OutputBuffer,
) {
    let (row, text) = (origin.and_then(|origin| origin.row.as_deref()), String::from_utf8_lossy);
    let object = Object {
        file: origin.and_then(|origin| origin.file),
        line: origin.map(|origin| origin.line),
        input: row.map(|row| row.to_text()),
        fields: row.and_then(|row| {
            Some(row.header.as_ref()?.iter().map(text).zip(row.fields.iter().map(text)).collect())
        }),
        puzzle,
        keys,
        more_keys,
    };
    serde_json::to_writer(&mut output.text, &object).expect("every value has a form in JSON");
    output.text.push(b'\n');
}
