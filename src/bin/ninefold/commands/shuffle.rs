//! Makes disguised copies of each sudoku.

use std::io;

use ninefold::{Candidates, Cell, Transform};

use super::answering::refuse;
use super::{AnswerArgs, seed_or_random};
use crate::answer::Answer;
use crate::batch::{Batcher, MAX_BATCH_LEN, Source, SourceSize};
use crate::input::{Input, InputItem};
use crate::output::{Columns, OutputBuffer};
use crate::pipeline::Pipeline;
use crate::status::Status;
use crate::sudoku::Sudoku;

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
        let copies = Copies { input, count: self.count };
        pipeline.run(copies, move |(item, index), output: &mut OutputBuffer| {
            style.write(item, |sudoku| shuffle(sudoku, first_seed.wrapping_add(index)), output);
        })
    }
}

fn shuffle(sudoku: &Sudoku, seed: u64) -> Answer {
    if !sudoku.givens().is_valid() {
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
            Sudoku::Marks(Box::new(moved))
        }
    })
}

/// Each record of the input `count` times, with the index of the copy among all copies.
struct Copies {
    input: Input,
    count: u64,
}

impl Source for Copies {
    type Item = (InputItem, u64);

    fn push_all(self, batcher: &mut Batcher<'_, Self::Item>) -> io::Result<()> {
        let mut index = 0;
        Batcher::run(self.input, MAX_BATCH_LEN, |items| {
            for mut item in items {
                if matches!(item, InputItem::Unreadable(_)) {
                    batcher.push((item, index))?;
                    continue;
                }
                for _ in 0..self.count {
                    batcher.push((item.clone(), index))?;
                    index += 1;
                    if let InputItem::Sudoku(_, origin) | InputItem::Damaged(_, origin) = &mut item
                        && let Some(row) = &mut origin.row
                    {
                        row.starts_table = false;
                    }
                }
            }
            batcher.flush()
        })
    }

    fn size(&self) -> SourceSize {
        match self.input.size() {
            SourceSize::About(records) => SourceSize::About(records.saturating_mul(self.count)),
            other => other,
        }
    }
}
