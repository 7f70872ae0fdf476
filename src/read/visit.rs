//! What one value of a document is: a record, or a place in which to look for some.

use std::iter;
use std::prelude::v1::*;

use super::document::Value;
use super::error::LONE_SOLUTION;
use super::names::{Role, has_word};
use super::scope::{MAX_WRAPPERS, Member, Scope};
use super::{Fields, Found, Outcome, ReadError, list, passage, value};
use crate::format::ParseErrorKind::{UnsupportedFormat, WrongSolution};
use crate::format::{Cause, Fault};

const UNEVEN_LISTS: Fault = Fault(WrongSolution, "there are not as many solutions as puzzles");
const NOT_BY_ROWS: Fault = Fault(UnsupportedFormat, "the board is listed by columns or by boxes");

#[allow(clippy::large_enum_variant, reason = "a task is passed on at once, and never stored")]
pub(super) enum Task {
    Visit(Visit),
    /// A record or an error, and the value in which it stands.
    Give(Value, Outcome),
}

pub(super) type Tasks = Box<dyn Iterator<Item = Task> + Send + Sync>;

pub(super) struct Visit {
    pub(super) value: Value,
    pub(super) scope: Scope,
    /// Whether it is an error if the value holds no record.
    pub(super) is_owed: bool,
    pub(super) legacy: Legacy,
}

/// What the puzzles in a value get from the objects around it.
#[derive(Clone, Default)]
pub(super) struct Legacy {
    /// The object whose only puzzle is in the value, and which gives it its fields.
    owner: Option<Value>,
    /// The values that may hold their solutions, each with whether its name says so.
    solutions: Vec<(Value, bool)>,
    /// Whether the user has chosen the value by a name that no puzzle usually has.
    is_other_column: bool,
}

impl Legacy {
    /// Shares this out among some `heirs`. A single one gets it all. Several get a solution each, in order,
    /// unless there are not as many, which gives an error.
    fn share<H: Iterator<Item = Value> + Clone>(
        self,
        mut heirs: H,
    ) -> (impl FnMut() -> Self + use<H>, Option<Task>) {
        let is_single = heirs.clone().nth(1).is_none();
        let solutions = self.solutions.clone().into_iter().filter(move |_| !is_single);
        let mut each = solutions.flat_map(|(value, is_named)| {
            let items = value.board().is_none().then(|| value.items());
            let whole = items.is_none().then_some(value);
            items.into_iter().flatten().chain(whole).zip(iter::repeat(is_named))
        });
        let is_even =
            each.clone().next().is_some() && each.clone().count() == heirs.clone().count();
        let first = each.clone().find(|(value, is_named)| *is_named && value.holds_board());
        let uneven = first.filter(|_| !is_even && heirs.any(|heir| heir.holds_board()));
        let share = move || match is_single {
            true => self.clone(),
            false => {
                let solutions = each.next().into_iter().filter(|_| is_even).collect();
                Self { owner: None, solutions, ..self }
            }
        };
        (share, uneven.map(|(value, _)| Task::Give(value, Err(ReadError::new(&UNEVEN_LISTS, 1)))))
    }
}

impl Visit {
    /// The object that gives the records in this value their fields. One of a single member only wraps it.
    fn owner(&self) -> Option<&Value> {
        let has_fields = self.value.members().nth(self.legacy.owner.iter().len()).is_some();
        if has_fields { Some(&self.value) } else { self.legacy.owner.as_ref() }
    }

    pub(super) fn fields(&self) -> Fields {
        self.owner().map(Value::fields).unwrap_or_default()
    }

    /// The record that the value is, if it is a board or is plainly meant as one.
    pub(super) fn record(&self) -> Option<Outcome> {
        let mut sudoku = (self.scope == Scope::Anywhere).then(|| self.value.board())??;
        // Beside a mask of its givens, a full grid is not the puzzle.
        let mask = Err(Cause::Mask.on(1));
        let is_mask = |it: Value| list::read(it.json()).is_some_and(|it| it.sudoku == mask);
        if sudoku.is_ok_and(|it| it.full_grid().is_some())
            && self.legacy.owner.iter().flat_map(Value::items).any(is_mask)
        {
            sudoku = mask;
        }
        let (fields, mut record) = (self.fields(), Found::of(sudoku, 1));
        for (solutions, is_named) in &self.legacy.solutions {
            solutions.for_each_board(MAX_WRAPPERS, &mut |solution| {
                // A board that has no name must show that it is the solution.
                if let Ok(found) = &mut record
                    && (*is_named
                        || solution
                            .is_ok_and(|it| found.sudoku.check_solution(&it.board()).is_ok()))
                {
                    found.add_solution(solution, &fields, self.legacy.is_other_column);
                }
            });
        }
        Some(fields.added_to(record))
    }

    /// The tasks for what is in a value that is no record itself.
    pub(super) fn tasks(&self) -> Tasks {
        let (value, scope) = (self.value.clone(), self.scope.clone());
        if let Some(text) = self.value.text() {
            let records = (scope == Scope::Anywhere).then(|| passage::records(text)).flatten();
            return Box::new(
                records.into_iter().flatten().map(move |it| Task::Give(value.clone(), it)),
            );
        }
        // pandas writes a list as an object whose names count up.
        if value.members().next().is_some_and(|(name, _)| !matches!(name.json(), "\"0\"" | "\"1\""))
        {
            return self.tasks_of_object();
        }
        // Once one item is a record, each of them is a record or an error.
        let is_owed = value.items().any(|item| scope.is_record(&item, MAX_WRAPPERS));
        let (mut share, uneven) = self.legacy.clone().share(value.items());
        let visit = move |value| Self { value, scope: scope.clone(), is_owed, legacy: share() };
        Box::new(value.items().map(visit).map(Task::Visit).chain(uneven))
    }

    /// The puzzles of an object are its members of the most telling role.
    fn tasks_of_object(&self) -> Tasks {
        let (scope, members) = (self.scope.clone(), self.scope.members(&self.value));
        let role = members.clone().fold(None, |best: Option<Role>, it| {
            let is_better = best.is_none_or(|best| it.role < best) && scope.is_puzzle(&it);
            if is_better { Some(it.role) } else { best }
        });
        let is_named = matches!(role, Some(Role::Puzzle(_)));
        let is_puzzle =
            move |it: &Member| Some(it.role) == role && (is_named || Scope::Anywhere.is_puzzle(it));
        // Without a puzzle, the object may wrap one.
        let is_heir = move |it: &Member| is_puzzle(it) || role.is_none() && it.role <= Role::Other;
        let heirs = members.clone().filter(is_heir).map(|it| it.value);
        let mut legacy = self.legacy_of_object(members.clone());

        // A board in a note does not stand in for a puzzle that is lost.
        let is_lost = |it: &Member| {
            matches!(it.role, Role::Puzzle(_)) && it.value.text().is_some() && !it.value.is_count()
        };
        let mut only =
            members.clone().find(|it| role == Some(Role::Other) && is_lost(it)).map(|it| it.value);
        if only.is_none()
            && !is_named
            && let Some((puzzle, solution)) = pair(heirs.clone())
        {
            (only, legacy.solutions) = (Some(puzzle), [(solution, true)].into());
        }
        if let Some(value) = only {
            return Box::new(iter::once(Task::Visit(Self { value, scope, is_owed: true, legacy })));
        }

        let (mut share, uneven) = legacy.share(heirs);
        let uneven = uneven.filter(|_| role.is_some() || scope == Scope::Anywhere);
        let task = move |member: Member| {
            let (is_owed, name) = (is_puzzle(&member), member.name.text().unwrap_or_default());
            let mut legacy = if is_heir(&member) { share() } else { Legacy::default() };
            legacy.is_other_column |=
                is_named && Role::of(name.as_bytes(), None) >= Role::MaybePuzzle;
            let value = member.value.clone();
            if is_owed
                && value.text().is_none()
                && has_word(name.as_bytes(), &["column", "col", "box", "block"])
            {
                return Some(Task::Give(value, Err(ReadError::new(&NOT_BY_ROWS, 1))));
            }
            let scope = match (&scope, role) {
                _ if is_owed => Scope::Anywhere,
                // What YAML merges into an object does not replace its own puzzle.
                (_, Some(_))
                    if name == "<<"
                        || member.role == Role::Solution
                        || is_named && value.text().is_some() =>
                {
                    return None;
                }
                (Scope::Anywhere, Some(Role::Puzzle(rank))) => Scope::Named(rank),
                (Scope::Anywhere, _) if member.role > Role::Other => Scope::Named(0),
                (Scope::Anywhere, _) if value.board().is_some() => return None,
                _ if matches!(member.role, Role::Puzzle(_)) && value.is_object() => Scope::Anywhere,
                _ => scope.clone(),
            };
            Some(Task::Visit(Self { value, scope, is_owed, legacy }))
        };
        Box::new(members.filter_map(task).chain(uneven))
    }

    /// An object's own fields and solutions take the place of those around it.
    fn legacy_of_object(&self, members: impl Iterator<Item = Member>) -> Legacy {
        let is_solution = |it: &Member| it.role > Role::Other && it.value.holds_board();
        let solutions = members.filter(is_solution).map(|it| (it.value, it.role == Role::Solution));
        let own: Vec<_> = solutions.collect();
        let solutions = if own.is_empty() { self.legacy.solutions.clone() } else { own };
        Legacy { owner: self.owner().cloned(), solutions, ..self.legacy }
    }

    /// Why a value in which nothing was found is no board.
    pub(super) fn why_not(&self) -> ReadError {
        let mut value = self.value.clone();
        for _ in 0..=MAX_WRAPPERS {
            let members = self.scope.members(&value).filter(|it| !it.value.is_count());
            if members.clone().any(|it| it.role == Role::Solution && it.value.holds_board()) {
                return ReadError::new(&LONE_SOLUTION, 1);
            }
            let telling = members.filter(|it| it.role < Role::Other || it.value.text().is_none());
            let member = telling.min_by_key(|it| it.role).map(|it| it.value);
            let is_list_of_others = !value.is_object() && list::read(value.json()).is_none();
            let item = value.items().next().filter(|_| is_list_of_others);
            value = member.or(item).unwrap_or(value);
        }
        let sudoku = value.text().map(|text| value::require(&text));
        let sudoku = sudoku.or_else(|| Some(list::read(value.json())?.sudoku));
        ReadError::damaged(sudoku.and_then(Result::err).unwrap_or(value::missing()).moved_to(1))
    }
}

/// The puzzle and its solution, if these are just two boards of which one solves the other.
fn pair(mut boards: impl Iterator<Item = Value>) -> Option<(Value, Value)> {
    let (one, other) = (boards.next()?, boards.next().filter(|_| boards.next().is_none())?);
    let sudokus = [one.board()?.ok()?, other.board()?.ok()?];
    let solves = |[puzzle, solution]: [usize; 2]| {
        sudokus[puzzle].check_solution(&sudokus[solution].board()).is_ok()
    };
    if solves([0, 1]) { Some((one, other)) } else { solves([1, 0]).then_some((other, one)) }
}
