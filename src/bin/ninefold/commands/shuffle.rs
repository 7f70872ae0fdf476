//! Makes disguised copies of each sudoku.

use ninefold::{Candidates, Cell, Sudoku, Transform};

use super::answering::refuse;
use super::{AnswerArgs, seed_or_random};
use crate::answer::Answer;
use crate::input::{InputItem, Repeated};
use crate::output::{Columns, OutputBuffer};
use crate::pipeline::Pipeline;
use crate::status::Status;

/// Spreads the seeds of different runs far apart, so that seeds 1 and 2 share no transforms. It is
/// 2⁶⁴ divided by the golden ratio.
const SEED_SPACING: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Debug, clap::Args)]
pub(crate) struct ShuffleArgs {
    /// How many copies to make of each board
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=u64::MAX))]
    count: u64,
    /// A number that always gives the same copies [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    pub(crate) answers: AnswerArgs,
}

impl ShuffleArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let first_seed = seed_or_random(self.seed).wrapping_mul(SEED_SPACING);
        let (input, pipeline, style) = self.answers.prepare(pipeline, Columns::Sudoku("shuffled"));
        let (count, mut next) = (self.count, 0_u64);
        let parts = move |item: &InputItem| {
            // A file that cannot be read is reported once, and has no copies.
            let copies = if matches!(item, InputItem::Unreadable(_)) { 0 } else { count };
            let first = next;
            next = first.wrapping_add(copies);
            (0..copies.max(1)).map(move |copy| first_seed.wrapping_add(first).wrapping_add(copy))
        };
        let source = Repeated { input, parts, count: Some(count) };
        pipeline.run(source, move |(item, seed), output: &mut OutputBuffer| {
            style.write(item, |sudoku, _| shuffle(sudoku, seed), output);
        })
    }
}

fn shuffle(sudoku: &Sudoku, seed: u64) -> Answer {
    if !sudoku.board().is_valid() {
        return refuse(sudoku);
    }
    let transform = Transform::from_seed(seed);
    Answer::Derived(match sudoku {
        Sudoku::Board(board) => Sudoku::Board(transform.apply(board)),
        Sudoku::Marks(marks) => {
            let mut moved = Candidates::ALL;
            for cell in Cell::ALL {
                let digits = marks[cell].iter().map(|digit| transform.digit(digit));
                moved[transform.cell(cell)] = digits.collect();
            }
            Sudoku::Marks(moved)
        }
    })
}
