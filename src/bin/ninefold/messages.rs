//! Messages for the user, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::status::Status;

/// Prints a line. Unlike `eprintln!`, this does not panic when standard error is a closed pipe.
pub(crate) fn inform(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn report_error(message: impl Display) {
    inform(format_args!("error: {message}"));
}

/// Reports a failure to write the output. A closed pipe, as after `| head`, is not a failure.
pub(crate) fn report_write_result(result: io::Result<()>) -> Status {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            report_error(format_args!("cannot write the output: {error}"));
            Status::Error
        }
        _ => Status::Passed,
    }
}
