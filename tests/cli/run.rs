//! Running the binary, and the boards that the tests give it.

use std::fmt::Display;
use std::io::{BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, mem, thread};

use ninefold::{Board, Candidates, Cell, Digit, DigitSet};
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

pub(crate) const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(crate) const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub(crate) const CLASH: &str =
    "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// The 3 in r1c2 misread as a 1.
pub(crate) const MISREAD: &str =
    "51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// The 1s and 3s of r4c6, r4c9, r5c6 and r5c9 can swap.
pub(crate) const TWO_WAYS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
/// Arto Inkala's "AI Escargot", which takes nested chains.
pub(crate) const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
pub(crate) const EMPTY: &str =
    ".................................................................................";
pub(crate) const CLASH_LINE: &str = "invalid: 5 appears twice in row 1, at r1c1 and r1c2";

pub(crate) fn board(line: &str) -> Board {
    line.parse().unwrap()
}

/// Marks with one solution, [`SOLUTION`], although their filled cells alone have many.
pub(crate) fn decisive_marks() -> Candidates {
    let (mut marks, solution) = (Candidates::from(board(PUZZLE)), board(SOLUTION));
    for cell in Cell::ALL.into_iter().take(27) {
        // The wrong digit is one that the cell's column holds further down.
        let below = Cell::at(8, cell.column()).unwrap();
        let digits: [Digit; 2] = [cell, below].map(|cell| solution.get(cell).unwrap());
        marks[cell] = digits.into_iter().collect::<DigitSet>();
    }
    marks
}

pub(crate) fn lines(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

/// Writes a file, and gives its path.
pub(crate) fn save(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path.into_os_string().into_string().unwrap()
}

pub(crate) fn csv_rows(text: &str, separator: char) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[derive(Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    /// A run that prints these lines and no message.
    pub(crate) fn quiet(status: i32, output: impl IntoIterator<Item: Display>) -> Self {
        Self { status, stdout: lines(output), stderr: String::new() }
    }

    pub(crate) fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }
}

pub(crate) fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub(crate) fn start(arguments: &[&str]) -> Child {
    spawn_piped(Command::new(BINARY).args(arguments))
}

pub(crate) fn run(arguments: &[&str], input: &str) -> Outcome {
    let mut child = start(arguments);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // A run that refuses its arguments reads nothing.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        Outcome::of(child)
    })
}

/// The output of a process that is still running, which is ended with this.
pub(crate) struct Live {
    child: Child,
    lines: Receiver<String>,
}

impl Live {
    pub(crate) fn new(mut child: Child) -> Self {
        let lines = lines_of(child.stdout.take().unwrap());
        Self { child, lines }
    }

    pub(crate) fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// Fails, rather than hangs, if no line comes.
    pub(crate) fn next_line(&self) -> String {
        self.lines.recv_timeout(Duration::from_secs(60)).expect("a line should have come")
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A carriage return, with which a progress bar redraws itself, ends a line too.
fn lines_of(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut line = Vec::new();
        for byte in BufReader::new(stream).bytes().map_while(Result::ok) {
            if !matches!(byte, b'\n' | b'\r') {
                line.push(byte);
            } else if sender.send(String::from_utf8(mem::take(&mut line)).unwrap()).is_err() {
                break;
            }
        }
    });
    receiver
}
