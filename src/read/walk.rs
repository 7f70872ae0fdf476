//! One walk through a document, which gives its records in their order.
//!
//! A visit to a value gives a record, or else the tasks for what is in it. Those wait on a stack of
//! iterators, so the walk takes little memory, and its depth does not depend on the call stack.

use std::prelude::v1::*;
use std::sync::Arc;

use super::document::Value;
use super::error::{NO_SUCH_COLUMN, TOO_DEEP};
use super::scope::Scope;
use super::visit::{Legacy, Task, Tasks, Visit};
use super::{Outcome, ReadError};
use crate::format::Cause;

/// The most lists and objects that a value may be inside.
pub(super) const MAX_DEPTH: usize = 100;

pub(super) struct Walk {
    document: Arc<String>,
    levels: Vec<Level>,
    /// How many records and errors have been given.
    given: usize,
    /// An offset in the document, and its line.
    place: (usize, usize),
    /// Whether the lines of a string stand on lines of their own in the file.
    has_real_lines: bool,
    /// The offset of the latest value, and how many further lines it stands on.
    text_lines: (usize, usize),
}

struct Level {
    tasks: Tasks,
    /// A visit that must give something, with the count of all that was given before it.
    owed: Option<(Visit, usize)>,
}

impl Walk {
    /// The records of well-formed JSON that starts on `line`, under the `chosen` name if there is one.
    pub(super) fn new(json: String, line: usize, chosen: Option<&Arc<str>>) -> Self {
        let (document, scope) =
            (Arc::new(json), chosen.cloned().map_or(Scope::Anywhere, Scope::Chosen));
        let visit = move |value| {
            Task::Visit(Visit {
                value,
                scope: scope.clone(),
                is_owed: true,
                legacy: Legacy::default(),
            })
        };
        let roots =
            Level { tasks: Box::new(Value::roots(document.clone()).map(visit)), owed: None };
        Self {
            document,
            levels: [roots].into(),
            given: 0,
            place: (0, line),
            has_real_lines: false,
            text_lines: (0, 0),
        }
    }

    /// The same for a document that has been [rewritten](super::rewrite).
    pub(super) fn rewritten(json: String, chosen: Option<&Arc<str>>) -> Self {
        Self { has_real_lines: true, ..Self::new(json, 1, chosen) }
    }

    /// Gives `outcome` its line of the file. So far its lines count from the start of `value`.
    fn give(&mut self, value: &Value, outcome: Outcome) -> Outcome {
        let ((from, line), to) = (self.place, value.offset());
        let breaks = |range| memchr::memchr_iter(b'\n', &self.document.as_bytes()[range]).count();
        let line = if from <= to { line + breaks(from..to) } else { line - breaks(to..from) };
        (self.place, self.given) = ((to, line), self.given + 1);
        if self.has_real_lines && self.text_lines.0 != to {
            self.text_lines = (to, value.line_breaks_after());
        }
        let within = |own: usize| self.text_lines.1.min(own - 1);
        match outcome {
            Ok(mut found) => {
                found.line = line + within(found.line);
                Ok(found)
            }
            Err(error) => Err(error.moved(|own| line + within(own))),
        }
    }

    /// The error for a visit that was to give something, and has not.
    fn debt(&self, visit: &Visit) -> ReadError {
        match visit.why_not() {
            error if self.levels.len() > 1 => error,
            _ if matches!(visit.scope, Scope::Chosen(_)) => ReadError::new(&NO_SUCH_COLUMN, 1),
            error if error.is_missing() => ReadError::damaged(Cause::NoBoard.on(1)),
            error => error,
        }
    }
}

impl Iterator for Walk {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        loop {
            match self.levels.last_mut()?.tasks.next() {
                Some(Task::Give(value, outcome)) => return Some(self.give(&value, outcome)),
                Some(Task::Visit(visit)) if self.levels.len() > MAX_DEPTH + 1 => {
                    return Some(self.give(&visit.value, Err(ReadError::new(&TOO_DEEP, 1))));
                }
                Some(Task::Visit(visit)) => match visit.record() {
                    Some(outcome) => return Some(self.give(&visit.value, outcome)),
                    None => {
                        let tasks = visit.tasks();
                        self.levels.push(Level {
                            tasks,
                            owed: visit.is_owed.then_some((visit, self.given)),
                        });
                    }
                },
                None => {
                    if let Some((visit, before)) = self.levels.pop()?.owed
                        && before == self.given
                    {
                        let error = visit.fields().added_to(Err(self.debt(&visit)));
                        return Some(self.give(&visit.value, error));
                    }
                }
            }
        }
    }
}
