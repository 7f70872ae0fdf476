//! All that the page draws. In JSON a cell is an index from 0 to 80, and a set is a list.

use ninefold::{
    Arrow, Board, Cell, CellSet, Difficulty, Digit, DigitSet, Game, Hint, Nudge, Step, Steps,
    Technique,
};
use serde::Serialize;

use crate::TECHNIQUES;

/// A grid, and perhaps an explanation that is drawn on it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    squares: Vec<Square>,
    /// Whether the small digits are a step's candidates, and not the player's notes.
    has_candidates: bool,
    drawing: Option<Drawing>,
    /// Its place among others, such as "Step 1 of 3".
    progress: Option<String>,
    /// What the button Apply would do, if the scene has it.
    action: Option<String>,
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

    /// Where to look for a hint, and then what to look for there.
    pub fn of_nudges<const HISTORY: usize>(game: &Game<HISTORY>, hint: &Hint) -> Vec<Self> {
        let (mut scenes, mut base) = (Vec::new(), CellSet::EMPTY);
        for nudge in hint.nudges() {
            if let Nudge::Houses(houses) = nudge {
                base = houses.cells();
            }
            let drawing = Drawing { base, ..Drawing::of_words("Nudge", nudge) };
            scenes.push(Self::of_game(game, Some(drawing)));
        }
        numbered("Nudge", scenes)
    }

    /// Each step of a hint, or the one scene of a hint that has no steps.
    pub fn of_hint<const HISTORY: usize>(game: &Game<HISTORY>, hint: &Hint) -> Vec<Self> {
        let words = || Drawing::of_words("Hint", hint);
        let on_game = |drawing| vec![Self::of_game(game, Some(drawing))];
        let is_noted = |step: &Step| {
            let (candidates, blanks) = (step.candidates(), !game.board().filled());
            blanks.iter().all(|cell| candidates[cell].is_subset(game.notes(cell)))
        };
        let mut scenes = match *hint {
            Hint::Mistake { cell, .. } | Hint::LostNote { cell, .. } => {
                on_game(Drawing { wrong_cells: CellSet::of(cell), ..words() })
            }
            Hint::Reveal { cell, digit } => {
                on_game(Drawing { placement: Some((cell, digit)), ..words() })
            }
            // An easy step can be followed without seeing every candidate.
            Hint::Step(step)
                if step.rating().difficulty() <= Difficulty::Medium || is_noted(&step) =>
            {
                on_game(Drawing::of_step(&step))
            }
            _ => {
                hint.steps().map(|step| Self::of_step(game.givens(), game.board(), &step)).collect()
            }
        };
        scenes.iter_mut().for_each(|scene| scene.action = Some(action_of(hint)));
        numbered("Step", scenes)
    }

    /// Each step on the way to the solution, and then the solved grid.
    pub fn of_solution(givens: &Board, mut steps: Steps) -> Vec<Self> {
        let mut scenes = Vec::new();
        while let (board, Some(step)) = (steps.board(), steps.next_with(TECHNIQUES)) {
            scenes.push(Self::of_step(givens, &board, &step));
        }
        let mut scenes = numbered("Step", scenes);
        let words = Drawing::of_words("Solved", "That is the whole solution.");
        scenes.push(Self::new(givens, &steps.board(), |_| DigitSet::EMPTY, Some(words)));
        scenes
    }

    /// A step, among the candidates that are left at its turn.
    fn of_step(givens: &Board, board: &Board, step: &Step) -> Self {
        let candidates = step.candidates();
        let drawing = Some(Drawing::of_step(step));
        Self { has_candidates: true, ..Self::new(givens, board, |cell| candidates[cell], drawing) }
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
        Self {
            squares: Cell::ALL.map(square).into(),
            drawing,
            has_candidates: false,
            progress: None,
            action: None,
        }
    }
}

/// What applying the hint does, in words.
fn action_of(hint: &Hint) -> String {
    let (count, last) = (hint.steps().count(), hint.steps().last());
    match (*hint, last.and_then(|step| step.placement())) {
        (Hint::Mistake { .. }, _) => "Apply erases it.".into(),
        (Hint::LostNote { .. }, _) => "Apply puts that note back.".into(),
        (_, Some((cell, digit))) if count > 1 => {
            format!("Apply enters {digit} in {cell}, from step {count}.")
        }
        (Hint::Reveal { cell, digit }, _) | (_, Some((cell, digit))) => {
            format!("Apply enters {digit} in {cell}.")
        }
        _ => "Apply takes that out of your notes.".into(),
    }
}

/// Tells each scene its place, if there are several.
fn numbered(noun: &str, mut scenes: Vec<Scene>) -> Vec<Scene> {
    let count = scenes.len();
    for (number, scene) in (1..).zip(&mut scenes) {
        scene.progress = (count > 1).then(|| format!("{noun} {number} of {count}"));
    }
    scenes
}

/// An explanation, in words and in colours.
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
    /// What the key calls the key cells, and the other cells.
    cell_names: [&'static str; 2],
    wrong_cells: CellSet,
    marks: Vec<(Cell, Digit)>,
    /// Each arrow, and whether it holds only under the supposition.
    arrows: Vec<(Arrow, bool)>,
    placement: Option<(Cell, Digit)>,
    removals: Vec<(Cell, Digit)>,
}

impl Drawing {
    fn of_words(title: impl ToString, sentence: impl ToString) -> Self {
        Self { title: title.to_string(), sentence: sentence.to_string(), ..Self::default() }
    }

    fn of_step(step: &Step) -> Self {
        let mut links = step.links();
        let sentences = std::iter::from_fn(|| {
            let link = links.next()?;
            Some(links.inner_step().map_or(link.to_string(), |inner| format!("{link} {inner}")))
        });
        Self {
            links: sentences.collect(),
            base: step.base_houses().cells(),
            cover: step.cover_houses().cells(),
            cells: step.cells(),
            key_cells: step.key_cells(),
            cell_names: match step.technique() {
                Technique::SimpleColouring => ["One colour", "The other colour"],
                Technique::AlsXz => ["One set", "The other set"],
                _ => ["Key cell", "Cell of the pattern"],
            },
            marks: step.marks().collect(),
            arrows: step.arrows().map(|arrow| (arrow, step.is_conditional(&arrow))).collect(),
            placement: step.placement(),
            removals: step.removals().collect(),
            ..Self::of_words(step.technique(), step)
        }
    }

    pub fn of_check(wrong_cells: CellSet) -> Self {
        let names: Vec<_> = wrong_cells.iter().map(|cell| cell.to_string()).collect();
        let sentence = if names.is_empty() {
            "Every digit is right so far.".into()
        } else {
            format!("The digit is wrong, or the notes leave it out, in {}.", names.join(", "))
        };
        Self { wrong_cells, ..Self::of_words("Check", sentence) }
    }
}
