//! `ninefold explain`.

use ninefold::{Step, Sudoku, Technique, Techniques};

use super::AnswerArgs;
use super::answering::refuse;
use super::rate::walk;
use crate::answer::Answer;
use crate::output::Columns;
use crate::pipeline::Pipeline;
use crate::status::Status;

#[derive(Debug, clap::Args)]
pub(crate) struct ExplainArgs {
    /// List every step that applies now, easiest first, except the chains
    #[arg(long)]
    all: bool,
    /// Use this technique, such as w-wing, ahead of others from 5.0 up; with --all, list only the techniques named
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    technique: Vec<Technique>,
    #[command(flatten)]
    pub(crate) answers: AnswerArgs,
}

impl ExplainArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let with_named = |start| self.technique.iter().copied().fold(start, Techniques::with);
        let techniques = match (self.all, self.technique.is_empty()) {
            (true, true) => {
                let is_pattern =
                    |each: &Technique| !each.has_links() && *each != Technique::XyChain;
                Technique::ALL.iter().copied().filter(is_pattern).collect()
            }
            (true, false) => with_named(Techniques::NONE),
            (false, true) => Techniques::RATED,
            (false, false) => {
                with_named(Techniques::RATED).preferring(with_named(Techniques::BASIC))
            }
        };
        let explain = if self.all { every_step } else { path };
        self.answers.run(pipeline, Columns::Text("step"), move |sudoku| explain(sudoku, techniques))
    }
}

fn path(sudoku: &Sudoku, techniques: Techniques) -> Answer {
    let Ok(mut steps) = ask!(sudoku.steps()) else { return refuse(sudoku) };
    Answer::Steps(walk(&mut steps, techniques).collect(), steps.board())
}

fn every_step(sudoku: &Sudoku, techniques: Techniques) -> Answer {
    let mut steps = Vec::new();
    if ask!(sudoku.for_each_step(techniques, |step| steps.push(step))).is_err() {
        return refuse(sudoku);
    }
    let first_change = |step: &Step| step.placement().into_iter().chain(step.removals()).min();
    steps.sort_by_key(|step| (step.rating(), step.technique() as u8, first_change(step)));
    Answer::Choices(steps)
}
