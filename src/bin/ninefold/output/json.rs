//! Answers as JSON Lines, for `--json`. `docs/cli.md` lists the keys.

use ninefold::{Grade, Puzzle, Step};
use serde::Serialize;
use serde_json::{Value, json};

use super::buffer::OutputBuffer;
use crate::answer::{Answer, CountEnd, Refusal};
use crate::input::Origin;
use crate::sudoku::Sudoku;

/// `name` is the key of a derived sudoku.
pub(super) fn write_answer(
    origin: &Origin,
    sudoku: &Sudoku,
    name: &str,
    answer: &Answer,
    output: &mut OutputBuffer,
) {
    let object = JsonObject::new(output).origin(origin).sudoku("puzzle", sudoku);
    match answer {
        Answer::Validity(Ok(())) => object.entry("valid", true),
        Answer::Validity(Err(refusal)) => object.entry("valid", false).refusal(refusal),
        Answer::Solution(solution) => object.entry("solution", solution),
        Answer::Count(count, end) => {
            object.entry("count", count).entry("limit_reached", *end != CountEnd::Complete)
        }
        Answer::Grade(grade) => object.grade(*grade),
        Answer::Steps(steps, solution) => {
            let steps: Vec<_> = steps.iter().map(with_sentence).collect();
            object.entry("solution", solution).entry("steps", steps)
        }
        Answer::Derived(derived) => object.sudoku(name, derived),
        Answer::Refusal(refusal) => object.refusal(refusal),
    }
    .end();
}

/// The library's form of a step, and its sentence.
fn with_sentence(step: &Step) -> Value {
    let mut object = json!(step);
    object["text"] = json!(step.to_string());
    object
}

pub(super) fn write_damaged(origin: &Origin, message: &str, output: &mut OutputBuffer) {
    JsonObject::new(output)
        .origin(origin)
        .entry("error", message)
        .entry("kind", "unreadable")
        .end();
}

pub(crate) fn write_generated(puzzle: &Puzzle, output: &mut OutputBuffer) {
    let grade = puzzle.givens.rate().expect("a generated puzzle has one solution");
    let object = JsonObject::new(output).entry("puzzle", puzzle.givens);
    object.entry("solution", puzzle.solution).grade(grade).end();
}

/// An object on one line, whose keys keep the order in which they are added.
#[must_use]
struct JsonObject<'a> {
    text: &'a mut Vec<u8>,
    /// What comes before the next key.
    punctuation: u8,
}

impl<'a> JsonObject<'a> {
    const fn new(output: &'a mut OutputBuffer) -> Self {
        Self { text: &mut output.text, punctuation: b'{' }
    }

    /// The key must need no escapes.
    fn entry(self, key: &str, value: impl Serialize) -> Self {
        self.text.extend([self.punctuation, b'"'].iter().chain(key.as_bytes()).chain(b"\":"));
        serde_json::to_writer(&mut *self.text, &value).expect("every value has a form in JSON");
        Self { punctuation: b',', ..self }
    }

    fn origin(mut self, origin: &Origin) -> Self {
        if let Some(file) = origin.file {
            self = self.entry("file", file);
        }
        self = self.entry("line", origin.line);
        match &origin.text {
            Some(input) => self.entry("input", decode(&input.bytes)),
            None => self,
        }
    }

    fn sudoku(self, key: &str, sudoku: &Sudoku) -> Self {
        match sudoku {
            Sudoku::Board(board) => self.entry(key, board),
            Sudoku::Marks(marks) => self.entry(key, **marks),
        }
    }

    fn grade(self, grade: Grade) -> Self {
        self.entry("rating", f64::from(grade.rating().tenths()) / 10.0)
            .entry("difficulty", grade.difficulty())
            .entry("technique", grade.technique())
    }

    fn refusal(self, refusal: &Refusal) -> Self {
        self.entry("error", &refusal.reason).entry("kind", refusal.kind)
    }

    fn end(self) {
        self.text.extend_from_slice(b"}\n");
    }
}

/// Takes bytes that are not UTF-8 as Latin-1, as the reader does.
fn decode(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks.flat_map(|it| it.valid().chars().chain(it.invalid().iter().map(|&b| b.into()))).collect()
}
