//! What to tell a player who is stuck.

use core::fmt;

use super::sheet::Move;
use super::{Game, MoveError};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::{BASIC, Effect, MarkSet, Position, Step, Techniques};

/// The help that a [`Game`] has for its player. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    /// The next step that changes the board or the notes. Applying the hint enters its digit, or
    /// takes its removals out of the notes.
    Step(Step),
    /// None of the techniques applies, so here is a digit of the solution. Applying the hint enters
    /// it.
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
    /// The first wrong entry, or else the next step under 5.0, or `None` once the game is won.
    ///
    /// Steps follow from the digits on the board, never from the player's notes, which may be partial
    /// or wrong. A step that would change nothing in the notes counts as made, and the hint is a later
    /// one. So a player without notes is always told a digit.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        self.find_hint(&BASIC)
    }

    /// Like [`hint`](Self::hint), but with these techniques. It reveals a digit in place of trial and
    /// error.
    ///
    /// ```
    /// use ninefold::{Difficulty, Game, Generator, Hint, Techniques};
    ///
    /// let puzzle = Generator::new(1).difficulty(Difficulty::Extreme).next().unwrap();
    /// let mut game: Game = puzzle.into();
    /// game.fill_notes();
    /// while let Some(hint) = game.hint_with(Techniques::ALL) {
    ///     let Hint::Step(step) = hint else { panic!("chains are enough for this puzzle") };
    ///     game.apply_step(&step)?;
    /// }
    /// # Ok::<(), ninefold::MoveError>(())
    /// ```
    #[must_use]
    pub fn hint_with(&self, techniques: Techniques) -> Option<Hint> {
        self.find_hint(&techniques)
    }

    /// Carries out what [`hint`](Self::hint) gives, as one move, and returns it.
    ///
    /// Doing so again and again wins any game.
    ///
    /// ```
    /// use ninefold::{Game, Generator};
    ///
    /// let mut game: Game = Generator::new(1).next().unwrap().into();
    /// while let Some(hint) = game.apply_hint() {
    ///     println!("{hint}");
    /// }
    /// assert!(game.board().is_solved());
    /// ```
    pub fn apply_hint(&mut self) -> Option<Hint> {
        self.hint().inspect(|hint| self.carry_out(hint))
    }

    /// Carries out what [`hint_with`](Self::hint_with) gives, as one move, and returns it.
    pub fn apply_hint_with(&mut self, techniques: Techniques) -> Option<Hint> {
        self.find_hint(&techniques).inspect(|hint| self.carry_out(hint))
    }

    /// Enters the digit of any step of this puzzle, or takes its removals out of the notes.
    ///
    /// This is one move. A step that removes different digits from different cells, as only some from
    /// 5.0 up do, takes the room of several in the history.
    ///
    /// # Errors
    /// [`MoveError::WrongStep`] if the step contradicts the solution, and [`MoveError::Given`] if it
    /// fills a given.
    pub fn apply_step(&mut self, step: &Step) -> Result<(), MoveError> {
        let mut after = step.candidates();
        after.apply(step);
        let is_lost = |&(cell, digit): &(Cell, Digit)| !after[cell].contains(digit);
        if let Some((cell, _)) = self.solution().digits().find(is_lost) {
            return Err(MoveError::WrongStep(cell));
        }
        if let Some((cell, _)) = step.placement() {
            self.refuse_given(cell)?;
        }
        self.carry_out(&Hint::Step(*step));
        Ok(())
    }

    #[inline(never)]
    fn find_hint(&self, techniques: &Techniques) -> Option<Hint> {
        let sheet = self.history.sheet();
        if let Some((cell, digit)) = self.wrong_entries().next() {
            return Some(Hint::Mistake { cell, digit });
        }
        let mut position = Position::new(&sheet.board);
        position.remove_all(&sheet.ruled_out);
        let is_visible = |effect: &Effect| match effect {
            Effect::Place(..) => true,
            Effect::Remove(marks) => !marks.is_disjoint(&sheet.notes),
        };
        if let Some(step) = position.skip_steps_until(techniques, is_visible) {
            return Some(Hint::Step(step));
        }
        let cell = position.narrowest_cell()?;
        Some(Hint::Reveal { cell, digit: self.solution().get(cell)? })
    }

    fn carry_out(&mut self, hint: &Hint) {
        let change = match *hint {
            Hint::Mistake { cell, .. } => Move::Note(cell, DigitSet::EMPTY),
            Hint::Reveal { cell, digit } => Move::Enter(cell, digit),
            Hint::Step(ref step) => match step.effect() {
                &Effect::Place(cell, digit) => Move::Enter(cell, digit),
                Effect::Remove(marks) => return self.rule_out(marks, step.marks_before()),
            },
        };
        self.history.play(&change);
    }

    /// Takes `removed` out of the notes, in as few entries of the history as it can.
    fn rule_out(&mut self, removed: &MarkSet, before: &MarkSet) {
        // An entry of the history removes some digits from all of some cells that have them.
        let fits_one_entry = |digits: DigitSet| {
            let cells = removed.cells_of(digits);
            digits.iter().all(|digit| before[digit] & cells == removed[digit])
        };
        let (mut left, mut continues) = (removed.digits_in(CellSet::ALL), false);
        while let Some(first) = left.pop_first() {
            let widen = |digits: DigitSet, digit| {
                if fits_one_entry(digits.with(digit)) { digits.with(digit) } else { digits }
            };
            let digits = left.iter().fold(DigitSet::of(first), widen);
            let cells = removed.cells_of(digits);
            continues |= self.history.play(&Move::RuleOut { cells, digits, continues });
            left -= digits;
        }
    }
}
