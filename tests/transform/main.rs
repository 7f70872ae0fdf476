//! Transforms against their definition, and the canonical form against brute force.

#[path = "../common/mod.rs"]
mod common;

mod canonical;
mod group;
