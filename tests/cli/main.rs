//! The `ninefold` binary, run as people and scripts run it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod book;
mod collections;
mod commands;
mod convert;
mod files;
mod generate;
mod input;
mod json;
mod repair;
mod run;
mod solutions;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod verify;
mod with_input;
