//! Says why a board is not a puzzle, in the words of the `ninefold` command.

use ninefold::{Board, CellSet, UniqueError};

/// The solutions of an ambiguous board are counted up to this number.
const MAX_COUNTED: u64 = 1000;
/// A longer list of undecided cells would not help anyone to find the missing clue.
const MAX_LISTED: usize = 8;

/// The fault and its cause, such as "unsolvable: more than one clue is wrong".
pub fn diagnose(board: &Board, error: UniqueError) -> String {
    match error {
        UniqueError::Clash(clash) => format!("invalid: {clash}"),
        UniqueError::SeveralSolutions => format!("ambiguous: {}", why_ambiguous(board)),
        _ => format!("unsolvable: {}", why_unsolvable(board)),
    }
}

fn why_unsolvable(board: &Board) -> String {
    let suspects = board.suspects();
    let advice = if suspects.is_empty() {
        "more than one clue is wrong".to_owned()
    } else {
        format!("removing the clue at {} would make it solvable", list(suspects, "or"))
    };
    match (!board.filled()).iter().find(|&cell| board.candidates(cell).is_empty()) {
        Some(cell) => format!("no digit fits in {cell}; {advice}"),
        None => advice,
    }
}

fn why_ambiguous(board: &Board) -> String {
    let (count, cells) = (board.count_solutions(MAX_COUNTED), board.differing_cells());
    let bound = if count == MAX_COUNTED { "at least " } else { "" };
    let mut why = format!("the board has {bound}{count} solutions");
    if cells.len() <= MAX_LISTED {
        why += &format!(", which differ at {}", list(cells, "and"));
    }
    why + "; a clue may be missing"
}

/// Cells as in a sentence, with this word before the last: "r1c1, r1c2 and r4c5".
fn list(cells: CellSet, word: &str) -> String {
    let names: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} {word} {last}", others.join(", ")),
        _ => names.concat(),
    }
}
