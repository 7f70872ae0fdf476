//! Solving by search. `docs/design.md` describes the method.

mod backend;
mod diagnosis;
mod error;
mod faults;
mod guess;
mod marks;
mod matching;
mod memo;
mod methods;
mod minimize;
mod place;
mod propagate;
mod recursive;
mod rule;
mod search;
#[cfg(test)]
mod thrashing_tests;
mod triads;
mod walk;

pub(crate) use backend::{IS_NARROW, with_wide_vectors};
pub use diagnosis::Diagnosis;
#[cfg(feature = "read")]
pub(crate) use diagnosis::VERDICTS;
pub use error::{SolveError, UniqueError};
pub(crate) use minimize::scattered_cells;
pub use search::{Progress, Search, Solutions};
