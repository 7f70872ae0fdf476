//! Printing the answers, for a program or for a person at a terminal.

mod buffer;
mod json;
mod printer;
mod progress;
mod style;
mod table;
mod terminal;
mod text;

pub(crate) use buffer::OutputBuffer;
pub(crate) use json::write_generated;
pub(crate) use printer::Printer;
pub(crate) use progress::{ProgressMeter, ProgressNote};
pub(crate) use style::{AnswerStyle, Columns};
pub(crate) use terminal::{Picture, Terminal};
