//! The solver against a reference, its own properties and published answers.

#[path = "../common/mod.rs"]
mod common;

mod corpus;
mod diagnosis;
mod edges;
mod minimize;
mod properties;
