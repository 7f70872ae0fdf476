//! The techniques that look for a pattern, a file for each family.
//!
//! What they find under 5.0, and in which order, is frozen: see the ladder.

pub(super) mod almost_locked_sets;
pub(super) mod bivalue_grave;
pub(super) mod colouring;
pub(super) mod exclusion;
pub(super) mod finned_fish;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod singles;
pub(super) mod strong_links;
pub(super) mod subsets;
pub(super) mod unique_loops;
pub(super) mod w_wing;
pub(super) mod wings;
pub(super) mod xy_chain;

mod matrix;
