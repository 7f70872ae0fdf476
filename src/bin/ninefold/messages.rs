//! Messages for the user, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::status::Status;

/// Replaces each character that could move the cursor, break the line or turn the direction of the
/// text by an escape such as `\n` or `\u{202e}`. File names and arguments can hold any of them.
pub(crate) fn escape(message: impl Display) -> String {
    let mut escaped = String::new();
    for character in message.to_string().chars() {
        let changes_layout = matches!(
            character,
            '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
        );
        if character.is_control() || changes_layout {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Prints a line. Unlike `eprintln!`, this does not panic when standard error is a closed pipe.
pub(crate) fn inform(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape(message));
}

pub(crate) fn report_error(message: impl Display) {
    inform(format_args!("error: {message}"));
}

/// Reports an error that ends the run.
pub(crate) fn fail(message: impl Display) -> Status {
    report_error(message);
    Status::Error
}

/// Reports a failure to write the output. A closed pipe, as after `| head`, is not a failure.
pub(crate) fn report_write_result(result: io::Result<()>) -> Status {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(format_args!("cannot write the output: {error}"))
        }
        _ => Status::Passed,
    }
}
