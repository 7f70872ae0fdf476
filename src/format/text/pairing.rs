//! Follows the keys and brackets around the boards, and joins each puzzle with its solution.

use super::span::is_any_of;
use super::{Outcome, Output};
use crate::format::error::{Cause, ParseError};
use crate::format::record::{Extra, Record};
use crate::grid::{Board, Cell};

/// The name of a value: a key, a tag or a column.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Key {
    /// A hash of the word, for telling whether it comes again, or 0 if it is no word.
    pub(super) hash: u32,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    #[default]
    Other,
    Puzzle,
    Solution,
    Error,
}

const PUZZLE_NAMES: &[&str] = &["puzzle", "quiz", "quizzes", "question", "board", "grid", "sudoku"];

impl Key {
    pub(super) fn of(word: &[u8]) -> Self {
        // Any part of a word may name a solution, as in `solvedGrid`. Each part has six letters.
        let has = |parts: &[&str]| word.windows(6).any(|part| is_any_of(part, parts));
        let role = if has(&["soluti", "answer", "solved"]) && !has(&["unsolv"]) {
            Role::Solution
        } else if is_any_of(word, PUZZLE_NAMES) {
            Role::Puzzle
        } else if word == b"error" {
            Role::Error
        } else {
            Role::Other
        };
        let hash = word.iter().fold(0_u32, |hash, &byte| hash.wrapping_mul(31) ^ u32::from(byte));
        Self { hash, role }
    }
}

/// A record that is kept until it is clear whether anything else belongs to it.
struct Held {
    outcome: Outcome,
    key: Option<Key>,
    /// The number of brackets around its key, or else around itself.
    depth: u32,
    /// A key inside the value of `key`, such as `grid` in `"puzzle": {"grid": …}`, and its depth.
    inner_key: Option<(Key, u32)>,
}

#[derive(Default)]
pub(super) struct Pairing<O> {
    pub(super) output: O,
    /// The number of open brackets.
    pub(super) depth: u32,
    /// The key of the next board, and the depth of that key.
    key: Option<(Key, u32)>,
    /// The last key inside the value of `key`, which becomes the next record's [`Held::inner_key`].
    inner_key: Option<(Key, u32)>,
    held: Option<Held>,
    /// Whether the held record is on the line being read, and whether that line has other fields.
    is_beside: bool,
    pub(super) has_fields: bool,
    /// Whether a list of booleans has come, which may pick the givens out of a full grid.
    pub(super) has_mask: bool,
    /// Whether the last record had a solution, or a table has a column for one.
    pub(super) expects_solution: bool,
    pub(super) has_had_record: bool,
}

impl<O: Output> Pairing<O> {
    /// A key inside a puzzle or a solution, such as `rows` or `grid`, does not rename it. Nor does
    /// a row's number rename its grid.
    pub(super) fn name(&mut self, key: Key) {
        // A key that comes again starts the next record.
        let is_again = |held: &Held| (held.key, held.depth) == (Some(key), self.depth);
        if key.role == Role::Puzzle && self.held.as_ref().is_some_and(is_again) {
            self.release();
        }
        let stays = |(old, depth): (Key, u32)| match (key.role, self.depth.saturating_sub(depth)) {
            (Role::Other, 0) => key.hash == 0,
            (Role::Other, _) | (Role::Puzzle, 1) => old.role != Role::Other,
            _ => false,
        };
        if !self.key.is_some_and(stays) {
            (self.key, self.inner_key) = (Some((key, self.depth)), None);
        } else if key.hash != 0 {
            self.inner_key = Some((key, self.depth));
        }
    }

    pub(super) fn key(&self) -> Option<Key> {
        Some(self.key?.0)
    }

    /// The innermost key that names the next board a puzzle.
    pub(super) fn puzzle_key(&self) -> Option<Key> {
        let names_puzzle = |&(key, _): &(Key, u32)| key.role == Role::Puzzle;
        self.inner_key.filter(names_puzzle).or(self.key.filter(names_puzzle)).map(|(key, _)| key)
    }

    /// Drops a key whose value has turned out to be no board.
    pub(super) fn forget_key(&mut self) {
        self.key = self.key.filter(|&(_, depth)| depth < self.depth);
    }

    /// Whether the bracket that has just closed ends the object in which the board was named.
    pub(super) fn leaves_named_value(&self) -> bool {
        self.key.is_some_and(|(key, depth)| key.role != Role::Other && depth > self.depth)
    }

    #[cfg(feature = "std")]
    pub(super) fn is_idle(&self) -> bool {
        self.held.is_none() && self.key.is_none() && self.depth == 0 && !self.has_mask
    }

    /// Offers an item of a list, which stands for itself.
    pub(super) fn offer_item(&mut self, outcome: Outcome) {
        (self.key, self.inner_key) = (None, None);
        self.offer_grid(outcome);
    }

    /// Offers a grid, which only a key can tie to another record.
    pub(super) fn offer_grid(&mut self, outcome: Outcome) {
        let has_key = self.key.is_some();
        self.is_beside = false;
        self.offer(outcome);
        self.is_beside = false;
        if !has_key {
            let has_fields = core::mem::take(&mut self.has_fields);
            self.release();
            self.has_fields = has_fields;
        }
    }

    /// Forgets the key, and releases the record, of the brackets that have just closed.
    pub(super) fn close(&mut self) {
        self.key = self.key.filter(|&(_, depth)| depth <= self.depth);
        self.inner_key = self.inner_key.filter(|&(_, depth)| depth <= self.depth);
        if self.held.as_ref().is_some_and(|held| held.depth > self.depth) {
            self.release();
        }
    }

    /// Joins a record to the one that is held, or else holds it in that one's place.
    pub(super) fn offer(&mut self, outcome: Outcome) {
        let (key, depth) = self.key.take().unzip();
        let inner_key = self.inner_key.take();
        let next = Held { outcome, key, depth: depth.unwrap_or(self.depth), inner_key };
        let is_joined = self.held.as_mut().is_some_and(|held| {
            // A second value beside the first shows that the outer key names them both.
            if let Some((key, depth)) = held.inner_key.filter(|&(_, depth)| depth == next.depth) {
                (held.key, held.depth) = (Some(key), depth);
            }
            held.belongs_with(&next, self.is_beside) && held.join(&next, self.expects_solution)
        });
        if !is_joined {
            self.release();
            self.held = Some(next);
        }
        (self.is_beside, self.has_had_record) = (true, true);
    }

    /// Releases the record, unless it has a key and its solution may follow under another.
    pub(super) fn end_line(&mut self) {
        let may_go_on = |held: &Held| {
            let is_solved = held.outcome.as_ref().is_ok_and(|record| record.solution().is_some());
            !is_solved && held.key.is_some_and(|key| key.hash != 0 || held.depth > 0)
        };
        if !self.held.as_ref().is_some_and(may_go_on) {
            self.release();
        }
        (self.is_beside, self.has_fields) = (false, false);
    }

    /// Passes on the held record. A full grid whose puzzle is missing or masked becomes an error.
    pub(super) fn release(&mut self) {
        let Some(held) = self.held.take() else { return };
        let stands_as_solution = held.is_named() || self.has_fields && held.key.is_none();
        let has_mask = core::mem::take(&mut self.has_mask);
        let mut outcome = held.outcome;
        if let Ok(record) = &outcome {
            let is_full = matches!(record.extra, Extra::None) && blanks(&record.board) == 0;
            if is_full && has_mask {
                outcome = Err(Cause::Mask.on(record.line));
            } else if is_full && stands_as_solution && self.expects_solution {
                outcome = Err(Cause::LoneSolution.on(record.line));
            } else {
                self.expects_solution = matches!(record.extra, Extra::Solution(_));
            }
        }
        self.output.push(outcome);
    }
}

impl Held {
    fn is_named(&self) -> bool {
        self.key.is_some_and(|key| key.role == Role::Solution)
    }

    /// Whether the two are fields of one line or members of one object, or one is named a solution.
    fn belongs_with(&self, next: &Self, is_beside: bool) -> bool {
        match (self.key, next.key) {
            (Some(first), Some(second)) if first == second && first.hash != 0 => false,
            (Some(_), Some(_))
                if next.is_named() || self.is_named() && next.depth <= self.depth =>
            {
                true
            }
            _ if is_beside && self.outcome.is_err() && next.outcome.is_err() => true,
            (_, key) => self.depth == next.depth && (is_beside || key.is_some() && self.depth > 0),
        }
    }

    /// Makes one record of the two, if they are a puzzle and its solution or one of them is damaged.
    fn join(&mut self, next: &Self, expects_solution: bool) -> bool {
        let is_missing = |error: &ParseError| error.cause == Cause::MissingBoard;
        let (is_named, next_is_named) = (self.is_named(), next.is_named());
        match (&mut self.outcome, &next.outcome) {
            // A message beside a puzzle is just another field.
            (Ok(_), Err(error)) if is_missing(error) && !is_named => {}
            (Err(error), Ok(_)) if is_missing(error) && !next_is_named => {
                (self.outcome, self.key) = (next.outcome.clone(), next.key)
            }
            (Err(_), _) => {}
            (Ok(_), Err(error)) => self.outcome = Err(*error),
            (Ok(Record { extra: Extra::Solution(_), .. }), Ok(_)) => return false,
            (Ok(record), Ok(other)) => {
                let (own, others) = (blanks(&record.board), blanks(&other.board));
                // A grid with one blank is a mistyped solution, and two full grids are two boards.
                let looks_solved =
                    own.min(others) <= 1 && (own + others > 0 || record.board == other.board);
                if !(looks_solved || is_named || next_is_named || expects_solution) {
                    return false;
                }
                let mut solution = other.board;
                if !next_is_named && (is_named || own < others) {
                    solution = record.board;
                    record.clone_from(other);
                }
                if let Err(error) = add_solution(record, &solution) {
                    self.outcome = Err(error);
                }
            }
        }
        if is_named {
            self.key = next.key;
        }
        true
    }
}

fn add_solution(puzzle: &mut Record, solution: &Board) -> Result<(), ParseError> {
    if let Some(cell) = first_difference(&puzzle.board, solution) {
        return Err(Cause::WrongSolution(cell).on(puzzle.line));
    } else if !solution.is_valid() {
        return Err(Cause::InvalidSolution.on(puzzle.line));
    } else if let Extra::None = puzzle.extra {
        puzzle.extra = Extra::Solution(*solution);
    }
    Ok(())
}

/// The first cell that `solution` leaves blank, or fills with another digit than `puzzle`.
pub(in crate::format) fn first_difference(puzzle: &Board, solution: &Board) -> Option<Cell> {
    let mut pairs = puzzle.as_bytes().iter().zip(solution.as_bytes());
    let differs = |(&given, &value): (&u8, &u8)| (value == 0) | (given != 0) & (given != value);
    // The first pass has no early exit, so that it vectorises.
    let any_differs = pairs.clone().fold(false, |any, pair| any | differs(pair));
    if any_differs { Cell::from_index(pairs.position(differs)?) } else { None }
}

/// The number of blank cells, counted in a way that vectorises.
pub(in crate::format) fn blanks(board: &Board) -> u8 {
    board.as_bytes().iter().map(|&value| u8::from(value == 0)).sum()
}
