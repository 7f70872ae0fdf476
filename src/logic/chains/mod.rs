//! Chains: suppose that a cell holds a digit, and follow what that forces.
//!
//! A `Trail` follows the consequences, for every technique here. `refutation` looks for a trail that
//! ends in a contradiction, and `forcing` for several that end in the same fact.

mod choices;
pub(super) mod forcing;
mod links;
pub(super) mod refutation;
mod trail;

pub use links::{Link, LinkReason, Links};

use super::deduction::Sink;
use super::{Rating, Technique};

/// The most facts that a proof may have at its technique's base rating, and at each tenth above.
static SIZES: [u8; 12] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194];

/// The rating of a proof of `size` facts.
fn rating(technique: Technique, size: usize) -> Rating {
    technique.base_rating().plus(SIZES.iter().filter(|&&most| usize::from(most) < size).count())
}

/// The size of the largest proof that `sink` has a use for, or 0.
fn largest_wanted(technique: Technique, sink: &dyn Sink) -> usize {
    let sizes = SIZES.iter().enumerate();
    let wanted = sizes.take_while(|&(tenths, _)| sink.wants(technique.base_rating().plus(tenths)));
    wanted.last().map_or(0, |(_, &size)| size.into())
}
