//! `ninefold rate`.

use std::iter;

use ninefold::{Grade, LogicError, Step, Steps, Sudoku, Technique, Techniques};

use super::AnswerArgs;
use super::answering::refuse;
use crate::answer::{Answer, Stats};
use crate::output::{Columns, ProgressNote};
use crate::pipeline::Pipeline;
use crate::status::Status;

/// These rate nearly every puzzle, and in milliseconds.
const QUICK: Techniques = Techniques::up_to_technique(Technique::DynamicForcingChains);

#[derive(Debug, clap::Args)]
pub(crate) struct RateArgs {
    /// Add the ratings up to the first placement (EP) and of the first step (ED), the effort, and the number of steps of each technique
    #[arg(long)]
    stats: bool,
    /// Use no technique after this one, and give a lower bound such as 9.0+ if that is not enough
    #[arg(long, value_name = "TECHNIQUE", conflicts_with = "stats")]
    up_to: Option<Technique>,
    #[command(flatten)]
    pub(crate) answers: AnswerArgs,
}

impl RateArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let (has_stats, techniques) = (self.stats, self.up_to.map(Techniques::up_to_technique));
        let shows_effort = has_stats || self.answers.json || self.answers.with_input;
        self.answers.run(pipeline, Columns::Grade { has_stats }, move |sudoku| {
            let rated = match techniques {
                Some(techniques) => ask!(sudoku.rate_with(techniques)).map(|it| (it, None)),
                None if has_stats => rate_with_stats(sudoku),
                None => rate(sudoku).map(|it| (it, None)),
            };
            let Ok((grade, stats)) = rated else { return refuse(sudoku) };
            let effort = if shows_effort { ask!(sudoku.effort()).ok() } else { None };
            Answer::Grade { grade, effort, stats }
        })
    }
}

fn rate(sudoku: &Sudoku) -> Result<Grade, LogicError> {
    match ask!(sudoku.rate_with(QUICK))? {
        grade if grade.rating().is_lower_bound() => {
            Ok(walk(&mut ask!(sudoku.steps())?, Techniques::RATED).collect())
        }
        grade => Ok(grade),
    }
}

fn rate_with_stats(sudoku: &Sudoku) -> Result<(Grade, Option<Stats>), LogicError> {
    let path: Vec<_> = walk(&mut ask!(sudoku.steps())?, Techniques::RATED).collect();
    let rating_of_first = |count| path.iter().copied().take(count).collect::<Grade>().rating();
    let removals = path.iter().take_while(|step| step.placement().is_none()).count();
    let count = |&technique: &Technique| {
        (technique, path.iter().filter(|step| step.technique() == technique).count())
    };
    let stats = Stats {
        to_first_placement: rating_of_first(removals + 1),
        first_step: rating_of_first(1),
        counts: Technique::ALL.iter().map(count).filter(|&(_, count)| count > 0).collect(),
    };
    Ok((path.into_iter().collect(), Some(stats)))
}

/// The rest of the path. The slow steps of the hardest puzzles are shown beside the progress bar.
pub(super) fn walk(steps: &mut Steps, techniques: Techniques) -> impl Iterator<Item = Step> {
    let (mut note, mut number, mut hardest) = (ProgressNote::default(), 0, None);
    iter::from_fn(move || {
        let step = steps.next_with(techniques)?;
        (number, hardest) = (number + 1, hardest.max(Some(step.rating())));
        if let Some(rating) = hardest.filter(|it| it.tenths() >= 90) {
            let blanks = 81 - steps.board().filled().len();
            note.show(format!(
                "a hard puzzle: {rating} after {number} steps, {blanks} cells to go"
            ));
        }
        Some(step)
    })
}
