//! Printing the answers, for a program or for a person at a terminal.

mod answers;
pub(crate) mod csv;
mod frame;
mod printer;
mod progress;
mod terminal;

pub(crate) use answers::Answers;
pub(crate) use frame::Frame;
pub(crate) use printer::Printer;
pub(crate) use progress::ProgressMeter;
pub(crate) use terminal::{Picture, Terminal};
