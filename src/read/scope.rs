//! Which values of a document are boards, and which of those are puzzles.

use std::prelude::v1::*;
use std::sync::Arc;

use super::document::Value;
use super::names::Role;
use super::{list, value};
use crate::format::{ParseError, Sudoku};
use crate::grid::Board;

/// How many objects may wrap a board, as in `<game><puzzle><grid>`, where the walk has to look ahead.
pub(super) const MAX_WRAPPERS: usize = 3;
/// So many members of an object are kept at hand. Any more are read again each time they are needed.
const KEPT_MEMBERS: usize = 64;

/// Which boards are puzzles.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Scope {
    Anywhere,
    /// Only those under the puzzle's name of this rank, as among the fields of a record.
    Named(u8),
    /// Only those under the name that the user has chosen.
    Chosen(Arc<str>),
}

#[derive(Clone)]
pub(super) struct Member {
    pub(super) role: Role,
    pub(super) name: Value,
    pub(super) value: Value,
}

impl Scope {
    pub(super) fn role(&self, name: &Value) -> Role {
        let chosen = if let Self::Chosen(chosen) = self { Some(&**chosen) } else { None };
        let role = Role::of(name.text().unwrap_or_default().as_bytes(), chosen);
        let is_shut_out = matches!(*self, Self::Named(rank) if role != Role::Puzzle(rank));
        if is_shut_out { role.max(Role::Other) } else { role }
    }

    pub(super) fn members(&self, object: &Value) -> impl Iterator<Item = Member> + Clone + use<> {
        let scope = self.clone();
        let member = move |(name, value)| Member { role: scope.role(&name), name, value };
        let mut rest = object.members().map(member);
        let kept: Arc<[_]> = rest.by_ref().take(KEPT_MEMBERS).collect();
        (0..kept.len()).map(move |index| kept[index].clone()).chain(rest)
    }

    /// Whether `value` is a board or is meant as one, or is an object that wraps such a value.
    pub(super) fn is_record(&self, value: &Value, wrappers: usize) -> bool {
        let wraps = |(name, inner): (Value, Value)| match self.role(&name) {
            Role::Puzzle(_) => Self::Anywhere.is_record(&inner, wrappers - 1),
            role => role <= Role::Other && self.is_record(&inner, wrappers - 1),
        };
        *self == Self::Anywhere && value.board().is_some()
            || wrappers > 0 && value.members().any(wraps)
    }

    /// Whether a member is a puzzle of its object, or stands in the place of one.
    pub(super) fn is_puzzle(&self, Member { role, name, value }: &Member) -> bool {
        let is_plural = || name.text().is_some_and(|name| name.ends_with(['s', 'S']));
        let is_empty = matches!(value.json(), "\"\"" | "null" | "[]");
        // Among the fields of a record, other text under a puzzle's name may be a remark.
        let may_be_remark = value.is_object() || !is_empty && matches!(self, Self::Named(_));
        match *role {
            Role::Puzzle(_) if is_empty && is_plural() || value.is_count() => false,
            Role::Puzzle(rank) => rank < 2 && !may_be_remark || value.holds_board(),
            // A player's empty entries are not the puzzle.
            Role::MaybePuzzle | Role::Other if *self == Self::Anywhere => {
                value.board().is_some_and(|board| board != Ok(Sudoku::Board(Board::EMPTY)))
            }
            _ => false,
        }
    }
}

impl Value {
    /// The sudoku that this is, or its error if it is plainly meant as one.
    pub(super) fn board(&self) -> Option<Result<Sudoku, ParseError>> {
        let Some(text) = self.text() else {
            return list::read(self.json()).filter(|it| it.is_meant).map(|it| it.sudoku);
        };
        value::detect(&text).or_else(|| value::is_cut_board(&text).then(|| value::require(&text)))
    }

    /// Whether this is a record, or has one as an item.
    pub(super) fn holds_board(&self) -> bool {
        let is_record = |it: &Self| Scope::Anywhere.is_record(it, MAX_WRAPPERS);
        is_record(self) || !self.is_object() && self.items().any(|item| is_record(&item))
    }

    /// Gives `take` each board that is in this value, inside at most so many `wrappers`.
    pub(super) fn for_each_board(
        &self,
        wrappers: usize,
        take: &mut dyn FnMut(Result<Sudoku, ParseError>),
    ) {
        if let Some(sudoku) = self.board() {
            take(sudoku);
        } else if wrappers > 0 {
            self.items().for_each(|item| item.for_each_board(wrappers - 1, take));
        }
    }

    /// Whether this is a small number, such as that of `clues`.
    pub(super) fn is_count(&self) -> bool {
        self.json().len() < 12 && self.text().is_some_and(|text| text.parse::<u32>().is_ok())
    }
}
