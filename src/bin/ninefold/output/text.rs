//! Answers as text: lines for a program, or grids and lines for a person at a terminal.

use ninefold::{Step, Sudoku};

use super::buffer::OutputBuffer;
use super::terminal::Picture;
use crate::answer::{Answer, CountEnd, Refusal, Stats, verdict_name};

#[inline]
pub(super) fn write_answer(sudoku: &Sudoku, answer: &Answer, output: &mut OutputBuffer) {
    let givens = || Picture::of(sudoku.board());
    match answer {
        Answer::Solution(solution) | Answer::LastListed(solution, _) => {
            output.board(solution, || Picture::of_solution(sudoku.board(), *solution));
        }
        Answer::Derived(Sudoku::Board(board)) | Answer::Distinct(board) => {
            output.board(board, || Picture::of(*board))
        }
        Answer::Repaired(puzzle) => {
            let added = puzzle.filled() - sudoku.board().filled();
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
        &Answer::Verdict(verdict) => match verdict {
            Some(Err(error)) => output.failure(verdict_name(verdict), error),
            _ => output.line(verdict_name(verdict)),
        },
        Answer::Count(count, end) if output.is_for_terminal() => {
            let bound = if *end == CountEnd::Complete { "" } else { "at least " };
            output.illustrate(givens);
            output.line(format_args!("{bound}{count} solution{}", plural(*count)));
        }
        Answer::Count(count, CountEnd::CutShort) => output.line(format_args!("{count}+")),
        Answer::Count(count, _) => output.line(count),
        Answer::Grade { grade, effort, stats } => {
            output.illustrate(givens);
            output.write(grade);
            if let (Some(stats @ Stats { to_first_placement, first_step, .. }), Some(effort)) =
                (stats, effort)
            {
                let (clues, counts) = (sudoku.board().filled().len(), stats.counts_as_text());
                output.write(format_args!(
                    "; EP {to_first_placement}; ED {first_step}; {clues} clues"
                ));
                output.write(format_args!("; effort {effort}; steps: {counts}"));
            }
            output.line("");
        }
        Answer::Steps(steps, _) if steps.is_empty() => {
            output.illustrate(givens);
            output.line("solved");
        }
        Answer::Steps(steps, solution) => {
            output.illustrate(givens);
            steps.iter().for_each(|step| write_step(step, output));
            output.illustrate(|| Picture::of_solution(sudoku.board(), *solution));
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

fn write_step(step: &Step, output: &mut OutputBuffer) {
    output.write(format_args!("{} {}: {step}", step.rating(), step.technique()));
    write_links(step, "\n      ", output);
    output.line("");
}

/// A chain's links follow its sentence: a line each for a person, on the same line for a program.
/// An inner step follows its link, further indented or in brackets.
fn write_links(step: &Step, new_line: &str, output: &mut OutputBuffer) {
    let inner_line = format!("{new_line}    ");
    let (gap, open, close) =
        if output.is_for_terminal() { (new_line, &*inner_line, "") } else { (" ", " [", "]") };
    let mut links = step.links();
    while let Some(link) = links.next() {
        output.write(format_args!("{gap}{link}"));
        if let Some(inner) = links.inner_step() {
            output.write(format_args!("{open}{inner}"));
            write_links(&inner, &inner_line, output);
            output.write(close);
        }
    }
}
