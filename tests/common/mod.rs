//! What the test crates share.
#![allow(dead_code, unreachable_pub, reason = "each test crate uses a part")]

pub mod argument;
pub mod corpus;
pub mod reference;
pub mod strategies;
