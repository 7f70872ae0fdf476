//! The Rust half of the page. It holds the game, and tells JavaScript what to draw, as JSON.
//!
//! That JSON is always a list of scenes, which the player steps through if there are several.
//! Every error becomes a JavaScript `Error`, with a message that the page can show.

mod scene;

use ninefold::{
    Board, Candidates, Cell, Difficulty, Digit, Game, Generator, Symmetry, Technique, Techniques,
};
use wasm_bindgen::prelude::*;

use scene::{Drawing, Scene};

/// A nested chain can take seconds to find, and the page would freeze meanwhile.
const TECHNIQUES: Techniques = Techniques::ALL
    .without(Technique::NestedChains)
    .without(Technique::NestedForcingChains)
    .without(Technique::NestedDynamicChains);

/// The byte of the app's data, after the four of the clock, that is 1 if the page made the puzzle.
const IS_MADE_AT: usize = 4;

/// A game in progress, which can undo 1,000 moves.
#[wasm_bindgen]
pub struct Sudoku(Game<1000>);

#[wasm_bindgen]
impl Sudoku {
    /// Makes a puzzle of a tier, such as "hard". The seed is the caller's, as wasm has no entropy.
    pub fn generate(tier: &str, seed: u64) -> Result<Self, JsError> {
        let tier = tier.parse()?;
        let mut puzzles = Generator::new(seed).difficulty(tier).symmetry(Symmetry::HalfTurn);
        if tier == Difficulty::Easy {
            puzzles = puzzles.clues(36..=40);
        }
        let puzzle = puzzles.next().ok_or_else(|| JsError::new("No such puzzle was found."))?;
        let mut game = Game::from(puzzle);
        game.set_app_data(std::array::from_fn(|at| u8::from(at == IS_MADE_AT)));
        Ok(Self(game))
    }

    /// Reads a puzzle in any layout. An error is a whole sentence for the player.
    pub fn parse(text: &str) -> Result<Self, JsError> {
        if text.trim().is_empty() {
            return Err(JsError::new("Paste a puzzle into the box first."));
        }
        let board: Board = text
            .parse()
            .map_err(|error| JsError::new(&format!("That cannot be read: {error}.")))?;
        if text.parse().is_ok_and(|marks: Candidates| !marks.narrowed_cells().is_empty()) {
            let why =
                "Those pencil marks say more than their solved cells do. Paste the puzzle itself.";
            return Err(JsError::new(why));
        }
        match board.diagnose() {
            Some(why) => Err(JsError::new(&format!("That puzzle is {}: {why}.", why.verdict()))),
            None => Ok(Self(Game::new(&board)?)),
        }
    }

    /// Opens what [`save`](Self::save) gave.
    pub fn load(bytes: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Game::load(bytes)?))
    }

    /// The same puzzle, with no moves and no time played.
    ///
    /// `Game::restart` can be undone, which would bring the moves back without their time.
    pub fn restarted(&self) -> Result<Self, JsError> {
        let mut restarted = Self(Game::new(self.0.givens())?);
        restarted.0.set_app_data(self.0.app_data());
        restarted.set_seconds(0);
        Ok(restarted)
    }

    /// The givens, entries, notes and time played.
    pub fn save(&self) -> Vec<u8> {
        self.0.save().into()
    }

    /// The name of the puzzle's tier.
    pub fn tier(&self) -> Result<String, JsError> {
        Ok(self.0.givens().difficulty()?.to_string())
    }

    /// The time played. It lives in the game's app data, so it is saved with the game.
    #[wasm_bindgen(getter)]
    pub fn seconds(&self) -> u32 {
        let [a, b, c, d, ..] = self.0.app_data();
        u32::from_le_bytes([a, b, c, d])
    }

    #[wasm_bindgen(setter)]
    pub fn set_seconds(&mut self, seconds: u32) {
        let mut data = self.0.app_data();
        data[..4].copy_from_slice(&seconds.to_le_bytes());
        self.0.set_app_data(data);
    }

    #[wasm_bindgen(getter, js_name = isWon)]
    pub fn is_won(&self) -> bool {
        self.0.is_won()
    }

    /// Whether the game is unfinished, and holds work that the player would lose with it.
    #[wasm_bindgen(getter, js_name = isInProgress)]
    pub fn is_in_progress(&self) -> bool {
        let game = &self.0;
        let has_notes = Cell::ALL.into_iter().any(|cell| !game.notes(cell).is_empty());
        !game.is_won() && (game.board() != game.givens() || has_notes || game.can_redo())
    }

    /// Whether the game is unfinished, and its puzzle was not made here.
    #[wasm_bindgen(getter, js_name = isPasted)]
    pub fn is_pasted(&self) -> bool {
        !self.0.is_won() && self.0.app_data()[IS_MADE_AT] == 0
    }

    #[wasm_bindgen(getter, js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    #[wasm_bindgen(getter, js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn enter(&mut self, cell: usize, digit: u8) -> Result<(), JsError> {
        Ok(self.0.enter(cell_at(cell)?, Digit::try_from(digit)?)?)
    }

    #[wasm_bindgen(js_name = toggleNote)]
    pub fn toggle_note(&mut self, cell: usize, digit: u8) -> Result<(), JsError> {
        Ok(self.0.toggle_note(cell_at(cell)?, Digit::try_from(digit)?)?)
    }

    pub fn erase(&mut self, cell: usize) -> Result<(), JsError> {
        Ok(self.0.erase(cell_at(cell)?)?)
    }

    #[wasm_bindgen(js_name = fillNotes)]
    pub fn fill_notes(&mut self) {
        self.0.fill_notes();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// Carries out what [`hint`](Self::hint) shows.
    #[wasm_bindgen(js_name = applyHint)]
    pub fn apply_hint(&mut self) {
        self.0.apply_hint_with(TECHNIQUES);
    }

    /// The scene of the game as it stands.
    pub fn scene(&self) -> Result<String, JsError> {
        to_json(&[Scene::of_game(&self.0, None)])
    }

    /// The scene with the wrong entries and notes pointed out.
    pub fn check(&self) -> Result<String, JsError> {
        let wrong = self.0.mistakes() | self.0.note_mistakes();
        to_json(&[Scene::of_game(&self.0, Some(Drawing::of_check(wrong)))])
    }

    /// The scenes of a hint, perhaps after those of its nudges. A won game has no hint.
    pub fn hint(&self, with_nudges: bool) -> Result<String, JsError> {
        let Some(hint) = self.0.hint_with(TECHNIQUES) else { return self.scene() };
        let mut scenes = if with_nudges { Scene::of_nudges(&self.0, &hint) } else { Vec::new() };
        scenes.extend(Scene::of_hint(&self.0, &hint));
        to_json(&scenes)
    }

    /// The steps from the player's right digits to the solution, or all of them once the game is won.
    pub fn solution(&self) -> Result<String, JsError> {
        let game = &self.0;
        let mut start = if game.is_won() { *game.givens() } else { *game.board() };
        for cell in game.mistakes() {
            start.set(cell, None);
        }
        to_json(&Scene::of_solution(game.givens(), start.steps()?))
    }
}

fn to_json(scenes: &[Scene]) -> Result<String, JsError> {
    Ok(serde_json::to_string(scenes)?)
}

fn cell_at(index: usize) -> Result<Cell, JsError> {
    Cell::from_index(index).ok_or_else(|| JsError::new("a cell's index must be from 0 to 80"))
}
