//! All that the page draws. In JSON a cell is an index from 0 to 80, and a set is a list.

use ninefold::{
    Arrow, Board, Candidates, Cell, CellSet, Difficulty, Digit, DigitSet, Game, Hint, Step,
};
use serde::Serialize;
use wasm_bindgen::JsError;

/// A grid, and perhaps an explanation that is drawn on it.
#[derive(Serialize)]
pub struct Scene {
    squares: Vec<Square>,
    drawing: Option<Drawing>,
}

/// What one cell holds.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    digit: Option<Digit>,
    is_given: bool,
    is_conflict: bool,
    notes: DigitSet,
}

impl Scene {
    /// The game with the player's own notes.
    pub fn of_game<const HISTORY: usize>(game: &Game<HISTORY>, drawing: Option<Drawing>) -> Self {
        Self::new(game.givens(), game.board(), |cell| game.notes(cell), drawing)
    }

    /// The game with a hinted step, and with the candidates that are needed to follow it.
    pub fn of_hinted_step<const HISTORY: usize>(game: &Game<HISTORY>, step: &Step) -> Self {
        // A hint skips removals that would change no note, so it may rest on some that the player
        // has never seen.
        let (plain, left) = (Candidates::from(*game.board()), step.candidates());
        let removed_from = |cell| (plain[cell] - left[cell]).iter().map(move |digit| (cell, digit));
        let ruled_out = Cell::ALL.into_iter().flat_map(removed_from).collect();
        let drawing = Drawing { ruled_out, ..Drawing::of_step(step) };

        if step.rating().difficulty() <= Difficulty::Medium && drawing.ruled_out.is_empty() {
            Self::of_game(game, Some(drawing))
        } else {
            Self::new(game.givens(), game.board(), |cell| left[cell], Some(drawing))
        }
    }

    /// A board on the way to the solution, with the step that comes next.
    pub fn of_walkthrough(givens: &Board, board: &Board, step: Option<&Step>) -> Self {
        let candidates = step.map_or(Candidates::EMPTY, Step::candidates);
        Self::new(givens, board, |cell| candidates[cell], step.map(Drawing::of_step))
    }

    fn new(
        givens: &Board,
        board: &Board,
        notes: impl Fn(Cell) -> DigitSet,
        drawing: Option<Drawing>,
    ) -> Self {
        let conflicts = board.conflicts();
        let square = |cell| Square {
            digit: board.get(cell),
            is_given: givens.get(cell).is_some(),
            is_conflict: conflicts.contains(cell),
            notes: if board.get(cell).is_some() { DigitSet::EMPTY } else { notes(cell) },
        };
        Self { squares: Cell::ALL.map(square).into(), drawing }
    }

    pub fn to_json(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(self)?)
    }
}

/// An explanation, in words and in colours. No part of it depends on the technique.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    title: String,
    sentence: String,
    /// A sentence for each link of a chain.
    links: Vec<String>,
    /// The cells of the base houses.
    base: CellSet,
    /// The cells of the cover houses.
    cover: CellSet,
    cells: CellSet,
    key_cells: CellSet,
    wrong_cells: CellSet,
    marks: Vec<(Cell, Digit)>,
    arrows: Vec<Arrow>,
    placement: Option<(Cell, Digit)>,
    removals: Vec<(Cell, Digit)>,
    /// The candidates that earlier steps have removed.
    ruled_out: Vec<(Cell, Digit)>,
}

impl Drawing {
    fn of_step(step: &Step) -> Self {
        Self {
            title: step.technique().to_string(),
            sentence: step.to_string(),
            links: step.links().map(|link| link.to_string()).collect(),
            base: step.base_houses().cells(),
            cover: step.cover_houses().cells(),
            cells: step.cells(),
            key_cells: step.key_cells(),
            marks: step.marks().collect(),
            arrows: step.arrows().collect(),
            placement: step.placement(),
            removals: step.removals().collect(),
            ..Self::default()
        }
    }

    pub fn of_hint(hint: &Hint) -> Self {
        let words = Self { title: "Hint".into(), sentence: hint.to_string(), ..Self::default() };
        match *hint {
            Hint::Mistake { cell, .. } => Self { wrong_cells: CellSet::of(cell), ..words },
            Hint::Reveal { cell, digit } => Self { placement: Some((cell, digit)), ..words },
            _ => words,
        }
    }

    pub fn of_check(wrong_cells: CellSet) -> Self {
        let names: Vec<_> = wrong_cells.iter().map(|cell| cell.to_string()).collect();
        let sentence = if names.is_empty() {
            "Every digit is right, and no notes leave out the right digit.".into()
        } else {
            format!("The digit is wrong, or the notes leave it out, in {}.", names.join(", "))
        };
        Self { title: "Check".into(), sentence, wrong_cells, ..Self::default() }
    }
}
