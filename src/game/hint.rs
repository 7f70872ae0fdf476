//! What to tell a player who is stuck.

use core::fmt;

use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseKind, HouseSet};
use crate::logic::{Explanation, Step, Technique, sentence};

/// The help that a [`Game`](crate::Game) has for its player. It prints as whole sentences.
///
/// ```
/// use ninefold::{Game, board};
///
/// let game: Game = Game::new(&board!(
///     "4.....56....3.6...16.459.7.6..5...3.531...6.....623.15.76.4.358814735..63...6.147"
/// ))?;
/// let hint = game.hint().unwrap();
/// let [place, technique] = hint.nudges();
/// println!("{place} {technique}");
/// for step in hint.steps() {
///     println!("{}: {step}", step.technique());
/// }
/// assert_eq!(hint.steps().count(), 2);
/// # Ok::<(), ninefold::UniqueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box a step on")]
#[non_exhaustive]
// Binary serde formats store a variant's position, so new variants go last.
pub enum Hint {
    /// An entry is wrong. Applying the hint erases it, which brings back the notes that it hid.
    Mistake {
        /// Where it is.
        cell: Cell,
        /// The wrong digit.
        digit: Digit,
    },
    /// A step that follows from the digits and notes as they stand. Applying the hint enters its
    /// digit, or takes its removals out of the notes.
    Step(Step),
    /// None of the techniques leads to a change, so here is a digit of the solution. Applying the
    /// hint enters it.
    Reveal {
        /// A blank with the fewest candidates.
        cell: Cell,
        /// The digit that belongs there.
        digit: Digit,
    },
    /// The player keeps full lists, but one lacks the digit that belongs in its cell. Applying the
    /// hint puts that note back. The sentence does not say which it is.
    LostNote {
        /// Where it is.
        cell: Cell,
        /// The cell's notes once they are mended.
        candidates: DigitSet,
    },
    /// For a player without full lists, a digit that rests on removals, with the steps that make those.
    /// Applying the hint enters the digit.
    Explained(Explanation),
}

/// A part of a [`Hint`] that leaves the rest to the player. Made by [`Hint::nudges`].
///
/// ```
/// use ninefold::{House, HouseSet, Nudge};
///
/// assert_eq!(Nudge::Houses(HouseSet::of(House::Box8)).to_string(), "Look at box 8.");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Nudge {
    /// Where to look.
    Houses(HouseSet),
    /// Which technique to use there.
    Technique(Technique),
    /// An entry or a note there is wrong.
    Mistake,
    /// No technique helps, but a cell there has few candidates.
    Guess,
}

impl Hint {
    /// The hint's steps in order, of which the last changes the game. A mistake or a revealed digit
    /// has none.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let (only, explanation) = match self {
            Self::Step(step) => (Some(*step), None),
            Self::Explained(explanation) => (None, Some(explanation)),
            _ => (None, None),
        };
        explanation.map(Explanation::steps).into_iter().flatten().chain(only)
    }

    /// The two stages to offer before the whole hint: where to look, and then what to look for.
    ///
    /// They speak of the first of its steps, which is the one that the player can find now.
    #[must_use]
    pub fn nudges(&self) -> [Nudge; 2] {
        let boxes = |cells| HouseSet::touching(cells) & HouseSet::of_kind(HouseKind::Box);
        let of_step = |step: &Step| {
            let cells = if step.key_cells().is_empty() { step.cells() } else { step.key_cells() };
            let houses =
                if step.base_houses().is_empty() { boxes(cells) } else { step.base_houses() };
            (houses, Nudge::Technique(step.technique()))
        };
        let (houses, advice) = match self {
            Self::Mistake { cell, .. } | Self::LostNote { cell, .. } => {
                (boxes(CellSet::of(*cell)), Nudge::Mistake)
            }
            Self::Reveal { cell, .. } => (boxes(CellSet::of(*cell)), Nudge::Guess),
            Self::Step(step) => of_step(step),
            Self::Explained(all) => of_step(&all.steps().next().unwrap_or(*all.conclusion())),
        };
        [Nudge::Houses(houses), advice]
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sentence::write_hint(f, self)
    }
}

impl fmt::Display for Nudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sentence::write_nudge(f, *self)
    }
}
