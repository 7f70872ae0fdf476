//! What to tell a player who is stuck.

use core::fmt;

use super::Game;
use super::sheet::Move;
use crate::grid::{Cell, Digit};
use crate::logic::{Position, Step};

/// The help that a [`Game`] has for its player. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box a step on")]
#[non_exhaustive]
pub enum Hint {
    /// An entry is wrong. Applying the hint erases it.
    Mistake {
        /// Where it is.
        cell: Cell,
        /// The wrong digit.
        digit: Digit,
    },
    /// The cheapest step there is, which is rated under 5.0. Applying the hint enters its digit, or
    /// takes its removals out of the notes.
    Step(Step),
    /// No step under 5.0 is left, so here is a digit of the solution. Applying the hint enters it.
    Reveal {
        /// A blank with the fewest candidates.
        cell: Cell,
        /// The digit that belongs there.
        digit: Digit,
    },
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistake { cell, digit } => write!(f, "The {digit} in {cell} is wrong."),
            Self::Step(step) => step.fmt(f),
            Self::Reveal { cell, digit } => {
                write!(
                    f,
                    "No simple step is left, so here is a digit of the solution: {cell} is {digit}."
                )
            }
        }
    }
}

impl<const HISTORY: usize> Game<HISTORY> {
    /// The first wrong entry, or else the next step, or `None` once the game is won.
    ///
    /// Steps follow from the digits on the board and the hints applied so far, never from the
    /// player's notes, which may be incomplete.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        let sheet = self.history.sheet();
        if let Some(cell) = self.mistakes().first() {
            return Some(Hint::Mistake { cell, digit: sheet.board.get(cell)? });
        }
        let mut position = Position::new(&sheet.board);
        for (&digit, &cells) in Digit::ALL.iter().zip(&sheet.ruled_out) {
            position.remove(cells, digit);
        }
        position.basic_step().map(Hint::Step).or_else(|| {
            let cell =
                position.open().iter().min_by_key(|&cell| position.candidates()[cell].len())?;
            Some(Hint::Reveal { cell, digit: self.solution().get(cell)? })
        })
    }

    /// Carries out what [`hint`](Self::hint) gives, as one move, and returns it.
    ///
    /// Doing so again and again wins any game.
    pub fn apply_hint(&mut self) -> Option<Hint> {
        let hint = self.hint();
        let change = match *hint.as_ref()? {
            Hint::Mistake { cell, .. } => Move::Erase(cell),
            Hint::Reveal { cell, digit } => self.entry(cell, digit),
            Hint::Step(ref step) => match step.placement() {
                Some((cell, digit)) => self.entry(cell, digit),
                // Every step under 5.0 strikes the same digits from each cell that has them.
                None => {
                    let (cells, digits) = step.removals().collect();
                    Move::RuleOut(cells, digits)
                }
            },
        };
        self.history.play(change);
        hint
    }
}
