//! Validate, solve, rate and make 9×9 Sudoku puzzles, without `std` or a heap.
//!
//! ```
//! use ninefold::board;
//!
//! let puzzle =
//!     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
//! assert!(puzzle.is_valid());
//! println!("{:#}", puzzle.solve()?);
//! # Ok::<(), ninefold::SolveError>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | make a board | [`board!`], [`Board::from_rows`], [`Board::from_lines`], [`Board::from_ascii`], [`str::parse`] |
//! | read it out | [`Board::to_rows`], [`Board::iter`], [`Board::to_ascii`], `Display` |
//! | check it | [`Board::is_valid`], [`Board::validate`], [`Board::conflicts`] |
//! | solve it | [`Board::solve`], [`Board::solve_unique`], [`Board::count_solutions`] |
//! | solve it in bounded slices of time | [`Search`] |
//! | say what is wrong with it | [`Board::diagnose`], [`Board::suspects`], [`Board::differing_cells`], [`Board::possible_digits`], [`Board::redundant_clues`] |
//! | give a hint or a rating | [`Board::next_step`], [`Board::rate`], [`Board::difficulty`] |
//! | choose what a hint may use | [`Techniques`] |
//! | draw or translate a hint | [`Step`], [`Pattern`] |
//! | work with pencil marks | [`Candidates`] |
//! | write a search of your own | [`Tracker`] |
//! | shuffle a board, or find equivalent ones | [`Transform`], [`Board::canonical`] |
//! | add missing clues, or remove needless ones | [`Board::repair`], [`Board::minimize`] |
//! | make puzzles | [`Generator`] |
//! | run a game, with undo and saves | [`Game`] |
//! | store a board | [`Board::pack`], or serde |
//!
//! Indices in code count from 0, and text for people counts from 1. No input makes the library
//! panic; an error says where and why.
//!
//! # Features
//!
//! None is on by default, and each only adds.
//!
//! | feature | adds |
//! |---|---|
//! | `std` | `Generator::from_entropy`, and a heap for the nested chains, which makes them faster and takes less stack |
//! | `read` | `Reader`, for files and streams of boards in plain text, CSV, JSON, XML or YAML; it turns on `std` |
//! | `serde` | `Serialize` and `Deserialize` for boards and their parts, steps, ratings, puzzles and games, and `as_line` |
//! | `defmt` | `defmt::Format` for values and errors |
//! | `cli` | the `ninefold` program |
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(feature = "std", test))]
extern crate std;
// So that logic/explaining/sentence.rs compiles unchanged in the crate of an app that translates it.
extern crate self as ninefold;

/// `[f(0), f(1), f(2)]`, written out: a closure might not be inlined into vector code.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        [three!($index = 0, $value), three!($index = 1, $value), three!($index = 2, $value)]
    };
    ($index:ident = $at:expr, $value:expr) => {{
        let $index: usize = $at;
        $value
    }};
}

mod format;
mod game;
mod generate;
mod grid;
mod logic;
#[cfg(feature = "read")]
mod read;
mod solve;
mod transform;

#[cfg(feature = "serde")]
pub use format::as_line;
pub use format::{ParseError, ParseErrorKind, Sudoku, UnpackError};
pub use game::{APP_DATA_LEN, Game, Hint, LoadError, MoveError, Nudge, SAVE_LEN};
pub use generate::{GenerateError, Generator, Puzzle, PuzzleBoards, Symmetry};
pub use grid::{
    AnswerError, Board, BoardError, BoardIter, Candidates, Cell, CellSet, CellSetIter, Clash,
    Digit, DigitError, DigitSet, DigitSetIter, House, HouseKind, HouseSet, HouseSetIter, NameError,
    PlaceError, Tracker,
};
pub use logic::{
    Arrow, Difficulty, Explanation, Grade, Link, LinkReason, Links, LogicError, MarkGroup, Pattern,
    Rating, Step, Steps, Technique, Techniques, TechniquesIter, UniquenessType,
};
#[cfg(feature = "read")]
pub use read::{Fields, Format, ReadError, Reader, Record};
pub use solve::{Diagnosis, Progress, Search, Solutions, SolveError, UniqueError};
pub use transform::{Transform, TransformError};

/// Runs the examples of the README and the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/collections.md")]
#[doc = include_str!("../docs/firmware.md")]
#[doc = include_str!("../docs/game.md")]
#[doc = include_str!("../docs/generating.md")]
#[doc = include_str!("../docs/setting.md")]
#[doc = include_str!("../docs/techniques.md")]
struct Manual;
