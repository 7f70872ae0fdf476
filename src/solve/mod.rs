//! Solving by search. `docs/design.md` describes the method.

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

pub(crate) use backend::with_wide_vectors;
pub use diagnosis::Diagnosis;
#[cfg(feature = "read")]
pub(crate) use diagnosis::VERDICTS;
pub use error::{SolveError, UniqueError};
pub(crate) use minimize::scattered_cells;
pub use search::{Progress, Search, Solutions};
