//! Answers as text: lines for a program, or grids and lines for a person at a terminal.

use ninefold::Step;

use super::buffer::OutputBuffer;
use super::terminal::Picture;
use crate::answer::{Answer, CountEnd, Refusal};
use crate::sudoku::Sudoku;

#[inline]
pub(super) fn write_answer(sudoku: &Sudoku, answer: &Answer, output: &mut OutputBuffer) {
    let givens = || Picture::of(sudoku.givens());
    match answer {
        Answer::Solution(solution) => {
            output.board(solution, || Picture::of_solution(sudoku.givens(), *solution));
        }
        Answer::Derived(Sudoku::Board(board)) => output.board(board, || Picture::of(*board)),
        Answer::Repaired(puzzle) => {
            let added = puzzle.filled() - sudoku.givens().filled();
            output.board(puzzle, || Picture::of(*puzzle).with_added(added));
            if output.is_for_terminal() {
                output.line(format_args!(
                    "{} clue{} added",
                    added.len(),
                    plural(added.len() as u64)
                ));
            }
        }
        Answer::Derived(Sudoku::Marks(marks)) if output.is_for_terminal() => {
            output.line(format_args!("{marks:#}"));
        }
        Answer::Derived(Sudoku::Marks(marks)) => output.line(marks),
        Answer::Validity(Ok(())) => {
            output.illustrate(givens);
            output.line("valid");
        }
        Answer::Count(count, end) if output.is_for_terminal() => {
            let bound = if *end == CountEnd::Complete { "" } else { "at least " };
            output.illustrate(givens);
            output.line(format_args!("{bound}{count} solution{}", plural(*count)));
        }
        Answer::Count(count, CountEnd::CutShort) => output.line(format_args!("{count}+")),
        Answer::Count(count, _) => output.line(count),
        Answer::Grade(grade) => {
            output.illustrate(givens);
            output.line(grade);
        }
        Answer::Steps(steps, _) if steps.is_empty() => {
            output.illustrate(givens);
            output.line("solved");
        }
        Answer::Steps(steps, solution) => {
            output.illustrate(givens);
            steps.iter().for_each(|step| write_step(step, output));
            output.illustrate(|| Picture::of_solution(sudoku.givens(), *solution));
        }
        Answer::Choices(steps) => {
            output.illustrate(givens);
            steps.iter().for_each(|step| write_step(step, output));
            if steps.is_empty() {
                output.line("no step");
            }
        }
        Answer::Validity(Err(refusal)) | Answer::Refusal(refusal) => {
            let Refusal { kind, reason, cells } = refusal;
            output.illustrate(|| givens().with_doubtful(*cells));
            output.failure(kind, reason);
        }
    }
}

const fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// A chain's links follow its sentence: a line each for a person, on the same line for a program.
fn write_step(step: &Step, output: &mut OutputBuffer) {
    let gap = if output.is_for_terminal() { "\n      " } else { " " };
    output.write(format_args!("{} {}: {step}", step.rating(), step.technique()));
    step.links().for_each(|link| output.write(format_args!("{gap}{link}")));
    output.line("");
}
