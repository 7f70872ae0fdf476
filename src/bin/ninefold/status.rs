//! The exit status.

use std::process::ExitCode;

/// The exit statuses, from best to worst. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Passed = 0,
    /// A board was invalid, unsolvable, or ambiguous where one solution is needed, or an answer was not correct.
    Refused = 1,
    /// Something could not be read or written.
    Error = 2,
}

impl Status {
    pub(crate) fn worsen(&mut self, other: Self) {
        *self = other.max(*self);
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
