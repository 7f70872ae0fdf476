//! The work that `compare.mjs` times.

use ninefold::{Generator, Puzzle};
use wasm_bindgen::prelude::*;

/// Whether this module was built with vector instructions.
#[wasm_bindgen(js_name = hasSimd128)]
pub fn has_simd128() -> bool {
    cfg!(target_feature = "simd128")
}

/// Generated puzzles, which are the same in every build.
#[wasm_bindgen]
pub struct Batch(Vec<Puzzle>);

#[wasm_bindgen]
impl Batch {
    /// The first `count` puzzles of a tier.
    #[wasm_bindgen(constructor)]
    pub fn new(tier: &str, count: usize) -> Result<Self, JsError> {
        Ok(Self(Generator::new(1).difficulty(tier.parse()?).take(count).collect()))
    }

    /// Solves each puzzle, proves that it has no other solution, and counts the right answers.
    pub fn solve(&self) -> usize {
        self.0.iter().filter(|puzzle| puzzle.givens.solve_unique() == Ok(puzzle.solution)).count()
    }
}
