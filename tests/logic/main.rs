//! Steps and ratings.

#[path = "../common/mod.rs"]
mod common;

mod agreement;
mod calls;
mod chains;
mod drawing;
mod effort;
mod frozen;
mod hodoku;
mod listing;
mod slices;
mod soundness;
#[cfg(feature = "serde")]
mod stored;
mod techniques;

use ninefold::{Board, Technique, Techniques, board};

/// The example of Wikipedia's Sudoku article.
const GENTLE: Board =
    board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
/// Arto Inkala's "AI Escargot", which takes nested chains.
const ESCARGOT: Board =
    board!("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");

const WITHOUT_INNER_STEPS: Techniques =
    Techniques::up_to_technique(Technique::DynamicForcingChains);

/// One item in `every`, or all of them if the variable `NINEFOLD_EXHAUSTIVE` is set.
fn sample<T>(items: Vec<T>, every: usize) -> impl Iterator<Item = T> {
    let is_exhaustive = std::env::var_os("NINEFOLD_EXHAUSTIVE").is_some();
    items.into_iter().step_by(if is_exhaustive { 1 } else { every })
}
