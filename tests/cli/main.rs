//! The `ninefold` binary, run as people and scripts run it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod convert;
mod generate;
mod input;
mod run;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
