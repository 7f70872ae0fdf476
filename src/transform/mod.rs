//! The symmetries of Sudoku, and the canonical form. `docs/collections.md` describes the method.

mod arrangement;
mod canonical;
mod error;
mod full_grid;
mod group;
mod line;
mod search;
mod seed;

pub use error::TransformError;
pub use group::Transform;
