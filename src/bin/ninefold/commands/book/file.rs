//! Writes a book to its file, and destroys nothing but an older book.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process;

use same_file::Handle;

use crate::input::Input;

const PDF_SIGNATURE: &[u8] = b"%PDF-";

/// Refuses a `path` that is one of the inputs, or that holds anything but a PDF.
pub(super) fn check_replaceable(path: &Path, input: &Input) -> Result<(), String> {
    if !path.is_file() {
        return Ok(());
    }
    let locate = |error| format!("{}: {error}", path.display());
    let file = Handle::from_path(path).map_err(locate)?;
    input.refuse_as_output(&file)?;
    let mut start = Vec::new();
    file.as_file().take(PDF_SIGNATURE.len() as u64).read_to_end(&mut start).map_err(locate)?;
    if start.is_empty() || start == PDF_SIGNATURE {
        return Ok(());
    }
    Err(format!("{} is not a PDF, so it is not replaced; name another output", path.display()))
}

/// Writes a draft first, so that a full disk leaves `path` as it was.
pub(super) fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        // It is a device or a pipe.
        return fs::write(path, contents);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".ninefold-{}.tmp", process::id()));
    let written = File::create_new(&draft)?.write_all(contents);
    let is_new = fs::symlink_metadata(path).is_err();
    if written.is_ok() && is_new && fs::rename(&draft, path).is_ok() {
        return Ok(());
    }
    written.and(fs::remove_file(&draft))?;
    // Written in place, an older file keeps its owner, its permissions and its links.
    fs::write(path, contents)
}
