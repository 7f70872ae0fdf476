//! The commands and their options. The doc comments are the text of `--help`.

use std::env;

use clap::{Parser, Subcommand, value_parser};
use ninefold::Symmetry;

use crate::commands::AnswerArgs;
use crate::commands::book::BookArgs;
use crate::commands::convert::TargetFormat;
use crate::commands::explain::ExplainArgs;
use crate::commands::generate::GenerateArgs;
use crate::commands::rate::RateArgs;
use crate::commands::shuffle::ShuffleArgs;
use crate::commands::solve::SolveArgs;
use crate::commands::verify::VerifyArgs;
use crate::input::{Input, indent_board};
use crate::messages::escape;
use crate::values::one_of;

const AFTER_HELP: &str = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve --unique puzzles.txt > solutions.txt
  ninefold rate --with-input puzzles.csv > rated.csv
  ninefold generate --count 20 --difficulty hard | ninefold book --output hard.pdf

A terminal gets grids; a pipe or a file gets a line for each board, in order.

Exit status:
  0  every board passed
  1  some board was invalid, unsolvable, or ambiguous where one solution is needed, or an answer was not correct
  2  some input could not be read, the output could not be written, or the arguments were wrong";

/// Checks, solves, rates, explains and makes 9x9 Sudoku puzzles
#[derive(Debug, Parser)]
#[command(version, after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// How many threads work on boards; 0 is one for each core
    #[arg(long, global = true, value_name = "N", default_value_t = 0, display_order = 100)]
    pub(crate) threads: usize,
}

impl Args {
    /// Parses the arguments of this process, or exits with a message or the help text.
    pub(crate) fn from_env() -> Self {
        Self::try_parse_from(env::args_os().map(indent_board)).unwrap_or_else(|error| {
            // clap quotes arguments as they are, so its message comes from escaped copies of them.
            let escaped = env::args_os().map(|text| indent_board(escape(text.display()).into()));
            Self::try_parse_from(escaped).err().unwrap_or(error).exit()
        })
    }
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Say whether a digit repeats in a row, a column or a box
    Check(AnswerArgs),
    /// Solve each board, or say why it has no solution
    Solve(SolveArgs),
    /// Say whether each record's answer is a solution of its puzzle, and if not, why
    Verify(VerifyArgs),
    /// Count the solutions of each board
    Count {
        /// Stop counting at this number [default: write 1000000+ for more than a million]
        #[arg(long, value_name = "N")]
        #[arg(value_parser = value_parser!(u64).range(1..=u64::MAX))]
        limit: Option<u64>,
        #[command(flatten)]
        args: AnswerArgs,
    },
    /// Write the boards in another format
    Convert {
        /// The format to write
        #[arg(long, value_name = "FORMAT", ignore_case = true)]
        to: TargetFormat,
        #[command(flatten)]
        input: Input,
    },
    /// Give each puzzle's rating, difficulty and hardest technique
    Rate(RateArgs),
    /// Solve each puzzle step by step, as a person would
    Explain(ExplainArgs),
    /// Make puzzles that have exactly one solution
    Generate(GenerateArgs),
    /// Give each board's canonical (minlex) form, which equivalent boards share
    Canonical {
        /// Leave out each board that is equivalent to an earlier one
        #[arg(long)]
        distinct: bool,
        #[command(flatten)]
        args: AnswerArgs,
    },
    /// Make equivalent copies of each board, with rows, columns and digits shuffled
    Shuffle(ShuffleArgs),
    /// Remove clues from each puzzle until every one that is left is needed
    Minimize(AnswerArgs),
    /// Add as few clues as can be found to give each draft exactly one solution
    Repair {
        /// Add clues in whole groups, so that a draft with this symmetry keeps it
        #[arg(long, value_name = "Y", ignore_case = true, value_parser = one_of(Symmetry::ALL))]
        #[arg(default_value = "none")]
        symmetry: Symmetry,
        #[command(flatten)]
        args: AnswerArgs,
    },
    /// Make a PDF of puzzles to print, with the solutions at the back
    Book(BookArgs),
}

impl Command {
    pub(crate) const fn input(&self) -> Option<&Input> {
        match self {
            Self::Check(args)
            | Self::Solve(SolveArgs { answers: args, .. })
            | Self::Verify(VerifyArgs { answers: args, .. })
            | Self::Count { args, .. }
            | Self::Rate(RateArgs { answers: args, .. })
            | Self::Explain(ExplainArgs { answers: args, .. })
            | Self::Canonical { args, .. }
            | Self::Shuffle(ShuffleArgs { answers: args, .. })
            | Self::Repair { args, .. }
            | Self::Minimize(args) => Some(&args.input),
            Self::Convert { input, .. } | Self::Book(BookArgs { input, .. }) => Some(input),
            Self::Generate(_) => None,
        }
    }
}
