//! A whole solution, to step through in both directions.

use ninefold::{Board, Step, Steps};
use wasm_bindgen::prelude::*;

use crate::scene::Scene;

/// The steps that solve a board. Looking at them leaves the game as it is.
#[wasm_bindgen]
pub struct Walkthrough {
    givens: Board,
    /// Each board on the way with the step that follows it, and last the solution with none.
    stages: Vec<(Board, Option<Step>)>,
}

impl Walkthrough {
    pub fn new(givens: Board, mut steps: Steps) -> Self {
        let mut stages = Vec::new();
        while !matches!(stages.last(), Some((_, None))) {
            stages.push((steps.board(), steps.next()));
        }
        Self { givens, stages }
    }
}

#[wasm_bindgen]
impl Walkthrough {
    /// The number of steps.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.stages.len() - 1
    }

    /// The scene of the step that follows `taken` others. After the last, it is the solved grid.
    pub fn scene(&self, taken: usize) -> Result<String, JsError> {
        let (board, step) = &self.stages[taken.min(self.length())];
        Scene::of_walkthrough(&self.givens, board, step.as_ref()).to_json()
    }
}
