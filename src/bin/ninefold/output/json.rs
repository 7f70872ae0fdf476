//! Answers as JSON Lines, for `--json`. `docs/cli.md` lists the keys.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::iter;

use ninefold::{Board, Cell, Difficulty, Grade, Link, Puzzle, Rating, Step, Sudoku, Technique};
use serde::Serialize;

use super::buffer::OutputBuffer;
use super::table;
use crate::answer::{Answer, CountEnd, Refusal, Stats, verdict_name};
use crate::input::{InputRow, Origin};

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
    fields: Option<BTreeMap<String, Cow<'a, str>>>,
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
    Validity {
        valid: bool,
    },
    Solution {
        solution: &'a Board,
    },
    LastListed {
        solution: &'a Board,
        limit_reached: bool,
    },
    Verdict {
        verdict: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
    Generated {
        seed: u64,
        solution: &'a Board,
    },
    Count {
        count: u64,
        limit_reached: bool,
    },
    Grade {
        rating: f64,
        at_least: bool,
        difficulty: Difficulty,
        technique: Option<Technique>,
        clues: usize,
        effort: Option<u32>,
    },
    Stats {
        ep: f64,
        ed: f64,
        technique_counts: BTreeMap<String, usize>,
    },
    Steps {
        solution: &'a Board,
        steps: Vec<ExplainedStep>,
    },
    Choices {
        steps: Vec<ExplainedStep>,
    },
    Derived(BTreeMap<&'a str, Sudoku>),
    Repaired {
        repaired: &'a Board,
        added: Vec<Cell>,
    },
    Error {
        error: &'a str,
        kind: &'a str,
    },
}

#[derive(Serialize)]
struct ExplainedStep {
    #[serde(flatten)]
    step: Step,
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<ExplainedLink>,
}

#[derive(Serialize)]
struct ExplainedLink {
    #[serde(flatten)]
    link: Link,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    inner_step: Option<ExplainedStep>,
}

fn explained(&step: &Step) -> ExplainedStep {
    let mut links = step.links();
    let links = iter::from_fn(|| {
        let link = links.next()?;
        let inner_step = links.inner_step().as_ref().map(explained);
        Some(ExplainedLink { link, text: link.to_string(), inner_step })
    });
    ExplainedStep { step, text: step.to_string(), links: links.collect() }
}

impl<'a> Keys<'a> {
    fn of_grade(grade: Grade, effort: Option<u32>, givens: &Board) -> Self {
        Self::Grade {
            rating: rating_number(grade.rating()),
            at_least: grade.rating().is_lower_bound(),
            difficulty: grade.difficulty(),
            technique: grade.technique(),
            clues: givens.filled().len(),
            effort,
        }
    }

    fn of_stats(stats: &Stats) -> Self {
        Self::Stats {
            ep: rating_number(stats.to_first_placement),
            ed: rating_number(stats.first_step),
            technique_counts: stats
                .counts
                .iter()
                .map(|&(it, count)| (it.to_string(), count))
                .collect(),
        }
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
        Answer::LastListed(solution, _) => Keys::LastListed { solution, limit_reached: true },
        &Answer::Verdict(verdict) => Keys::Verdict {
            verdict: verdict_name(verdict),
            error: verdict.and_then(Result::err).map(|error| error.to_string()),
        },
        &Answer::Count(count, end) => {
            Keys::Count { count, limit_reached: end != CountEnd::Complete }
        }
        &Answer::Grade { grade, effort, .. } => Keys::of_grade(grade, effort, &sudoku.board()),
        Answer::Steps(steps, solution) => {
            Keys::Steps { solution, steps: steps.iter().map(explained).collect() }
        }
        Answer::Choices(steps) => Keys::Choices { steps: steps.iter().map(explained).collect() },
        &Answer::Derived(derived) => Keys::Derived([(name, derived)].into()),
        &Answer::Distinct(board) => Keys::Derived([(name, Sudoku::Board(board))].into()),
        Answer::Repaired(repaired) => {
            let added = repaired.filled() - sudoku.board().filled();
            Keys::Repaired { repaired, added: added.iter().collect() }
        }
        Answer::Refusal(refusal) => Keys::of_refusal(refusal),
    };
    let more_keys = match answer {
        Answer::Validity(Err(refusal)) => Some(Keys::of_refusal(refusal)),
        Answer::Grade { stats: Some(stats), .. } => Some(Keys::of_stats(stats)),
        _ => None,
    };
    write(Some(origin), Some(sudoku), (keys, more_keys), output);
}

pub(super) fn write_damaged(origin: &Origin, error: &str, output: &mut OutputBuffer) {
    write(Some(origin), None, (Keys::Error { error, kind: "unreadable" }, None), output);
}

pub(crate) fn write_generated(puzzle: &Puzzle, seed: u64, output: &mut OutputBuffer) {
    let grade = puzzle.givens.rate().expect("a generated puzzle has one solution");
    let keys = (
        Keys::Generated { seed, solution: &puzzle.solution },
        Some(Keys::of_grade(grade, puzzle.givens.effort().ok(), &puzzle.givens)),
    );
    write(None, Some(&Sudoku::Board(puzzle.givens)), keys, output);
}

fn write(
    origin: Option<&Origin>,
    puzzle: Option<&Sudoku>,
    (keys, more_keys): (Keys<'_>, Option<Keys<'_>>),
    output: &mut OutputBuffer,
) {
    let row = origin.and_then(|origin| origin.row.as_deref());
    let object = Object {
        file: origin.and_then(|origin| origin.file),
        line: origin.map(|origin| origin.line),
        input: row.map(table::text_of),
        fields: row.and_then(named_fields),
        puzzle,
        keys,
        more_keys,
    };
    serde_json::to_writer(&mut output.text, &object).expect("every value has a form in JSON");
    output.text.push(b'\n');
}

/// A name that is taken gets the number of its column.
fn named_fields(row: &InputRow) -> Option<BTreeMap<String, Cow<'_, str>>> {
    let mut fields = BTreeMap::new();
    for ((name, value), column) in row.header.as_ref()?.iter().zip(&row.fields).zip(1..) {
        let mut name = String::from_utf8_lossy(name).into_owned();
        while fields.contains_key(&name) {
            name = format!("{name}_{column}");
        }
        fields.insert(name, String::from_utf8_lossy(value));
    }
    Some(fields)
}
