//! Finding the hint for a game, and carrying it out.

use super::sheet::Move;
use super::{Game, Hint, MoveError};
use crate::grid::{Cell, CellSet, Digit};
use crate::logic::{BASIC, Effect, Explanation, MarkSet, Position, Step, Techniques};

/// The units of [`Steps::run`](crate::Steps::run) that a hint may take: some tenths of a second on a desktop.
const HINT_BUDGET: u32 = 100_000;

impl<const HISTORY: usize> Game<HISTORY> {
    /// The first wrong entry, or else the first of the [`note_mistakes`](Self::note_mistakes), or else
    /// the next step under 5.0, or `None` once the game is won.
    ///
    /// Steps follow from the digits, and from the notes if the player keeps full lists. Any other
    /// player is always told a digit. If that rests on removals, the hint
    /// [brings the steps](Hint::Explained) that make them.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        self.find_hint::<true>(&BASIC)
    }

    /// Like [`hint`](Self::hint), but with these techniques. It reveals a digit in place of trial and
    /// error, and of a search that would keep the player waiting.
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
    // Inlined, so that a constant choice that only places digits links no code for removals.
    #[cfg_attr(optimized, inline(always))]
    pub fn hint_with(&self, techniques: Techniques) -> Option<Hint> {
        if techniques.can_remove() {
            self.find_hint::<true>(&techniques)
        } else {
            self.find_hint::<false>(&techniques)
        }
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
        self.hint().inspect(|hint| self.carry_out::<true>(hint))
    }

    /// Carries out what [`hint_with`](Self::hint_with) gives, as one move, and returns it.
    #[cfg_attr(optimized, inline(always))]
    pub fn apply_hint_with(&mut self, techniques: Techniques) -> Option<Hint> {
        let carry_out = if techniques.can_remove() {
            Self::carry_out::<true>
        } else {
            Self::carry_out::<false>
        };
        self.hint_with(techniques).inspect(|hint| carry_out(self, hint))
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
        self.carry_out::<true>(&Hint::Step(*step));
        Ok(())
    }

    #[inline(never)]
    fn find_hint<const CAN_REMOVE: bool>(&self, techniques: &Techniques) -> Option<Hint> {
        if let Some((cell, digit)) = self.wrong_entries().next() {
            return Some(Hint::Mistake { cell, digit });
        }
        let (mut position, gaps) = (Position::new(self.board()), self.gaps_in_full_lists());
        if let Some(gaps) = gaps {
            if let Some(cell) = gaps.first() {
                let candidates = self.notes(cell).with(self.solution().get(cell)?);
                return Some(Hint::LostNote { cell, candidates });
            }
            // The notes that entries hide are no candidates, so they make no difference to a step.
            for cell in position.open() {
                position.restrict(cell, self.written_notes(cell));
            }
        }
        let mut budget = HINT_BUDGET;
        // Only techniques that remove marks can be slow.
        let step = position.find_step(techniques, CAN_REMOVE.then_some(&mut budget));
        if let Some(step) = &step {
            if !CAN_REMOVE || gaps.is_some() || step.placement().is_some() {
                return Some(Hint::Step(*step));
            }
            if let Some(all) = &Explanation::find(&position, techniques, budget) {
                return Some(if all.has_earlier_steps() {
                    Hint::Explained(*all)
                } else {
                    Hint::Step(*all.conclusion())
                });
            }
        }
        let cell = position.narrowest_cell()?;
        Some(Hint::Reveal { cell, digit: self.solution().get(cell)? })
    }

    fn carry_out<const CAN_REMOVE: bool>(&mut self, hint: &Hint) {
        let step = match *hint {
            Hint::Mistake { cell, .. } => return self.play(&Move::Erase(cell)),
            Hint::LostNote { cell, candidates } => {
                return self.play(&Move::Note(cell, self.written_notes(cell) | candidates));
            }
            Hint::Reveal { cell, digit } => return self.play(&Move::Enter(cell, digit)),
            Hint::Step(ref step) => step,
            Hint::Explained(ref explanation) => explanation.conclusion(),
        };
        match step.effect() {
            &Effect::Place(cell, digit) => self.play(&Move::Enter(cell, digit)),
            Effect::Remove(marks) if CAN_REMOVE => self.rule_out(marks, step.marks_before()),
            Effect::Remove(_) => {}
        }
    }

    fn play(&mut self, change: &Move) {
        self.history.play(change);
    }

    /// Takes `removed` out of the notes, in one entry of the history or else in one for each digit.
    fn rule_out(&mut self, removed: &MarkSet, before: &MarkSet) {
        let (mut left, mut continues) = (removed.digits_in(CellSet::ALL), false);
        // An entry removes some digits from all of some cells that have them.
        let fits_one_entry = before.among(left, removed.cells_of(left)) == *removed;
        while !left.is_empty() {
            let digits = if fits_one_entry { left } else { left.lowest() };
            let cells = removed.cells_of(digits);
            continues |= self.history.play(&Move::RuleOut { cells, digits, continues });
            left -= digits;
        }
    }
}
