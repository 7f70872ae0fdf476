//! Picks the boards from a document.

use std::prelude::v1::*;
use std::sync::Arc;
use std::{mem, vec};

use super::error::{LONE_SOLUTION, NO_SUCH_COLUMN};
use super::names::{Role, has_word};
use super::node::{Node, Value};
use super::plain::PlainText;
use super::record::fields_of;
use super::{Fields, Found, Outcome, ReadError, passage, value};
use crate::format::ParseErrorKind::{UnsupportedFormat, WrongSolution};
use crate::format::{Cause, Fault, Sudoku};
use crate::grid::Board;

const UNEVEN_LISTS: Fault = Fault(WrongSolution, "there are not as many solutions as puzzles");
const NOT_BY_ROWS: Fault = Fault(UnsupportedFormat, "the board is listed by columns or by boxes");

#[derive(Clone, Copy)]
pub(super) struct Finder<'a> {
    /// The name of the puzzle's member, if the user has chosen one.
    pub(super) chosen: Option<&'a str>,
}

pub(super) const ANYWHERE: Finder<'_> = Finder { chosen: None };

impl Finder<'_> {
    /// The records of each document, or one error that says why it has none.
    pub(super) fn read(self, roots: &[Node]) -> impl Iterator<Item = Outcome> {
        roots.iter().flat_map(move |root| {
            let found = self.search(root);
            let why_none = || match self.why_not(root) {
                _ if self.chosen.is_some() => ReadError::new(&NO_SUCH_COLUMN, root.line),
                error if is_missing(&error) => ReadError::damaged(Cause::NoBoard.on(root.line)),
                error => error,
            };
            if found.is_empty() { vec![fields(root).added_to(Err(why_none()))] } else { found }
        })
    }

    /// The records in `node`, of which there may be none.
    pub(super) fn search(self, node: &Node) -> Vec<Outcome> {
        match (&node.value, self.chosen.is_none().then(|| node.detect())) {
            (_, Some(Some(sudoku))) => vec![Found::of(sudoku, node.line)],
            (Value::List(items), _) => self.search_list(items.iter()),
            (Value::Object(members), _)
                if members.iter().all(|it| it.0.parse::<usize>().is_ok()) =>
            {
                self.search_list(members.iter().map(|(_, item)| item))
            }
            (Value::Object(members), _) => self.search_object(node, members),
            // A text may hold many boards, as the body of an element does.
            (Value::Scalar(serde_json::Value::String(text)), Some(_)) if text.len() > 81 => {
                let read = |reader| passage::records(reader, text, node.text_lines()).collect();
                let found: Vec<_> = read(PlainText::with_other_numbers());
                if found.is_empty() { found } else { read(PlainText::default()) }
            }
            (Value::Scalar(_), _) => Vec::new(),
        }
    }

    /// Once one item is a record, each of them is a record or an error.
    fn search_list<'a>(self, items: impl Iterator<Item = &'a Node> + Clone) -> Vec<Outcome> {
        let found: Vec<_> = items.clone().map(|item| self.search(item)).collect();
        let lists_records = found.iter().map(Vec::len).max() == Some(1);
        let in_place = |(records, item): (Vec<_>, _)| match records.is_empty() && lists_records {
            true => vec![fields(item).added_to(Err(self.why_not(item)))],
            false => records,
        };
        found.into_iter().zip(items).flat_map(in_place).collect()
    }

    fn search_object(self, object: &Node, members: &[(String, Node)]) -> Vec<Outcome> {
        let mut members: Vec<_> =
            members.iter().map(|(name, it)| (self.role(name), name, it)).collect();
        members.sort_by_key(|&(role, ..)| role);
        let (others, solutions) =
            members.split_at(members.partition_point(|it| it.0 <= Role::Other));
        let mut records = self.search_puzzles(others);
        for &(role, _, node) in solutions {
            records = add_solutions(records, ANYWHERE.search(node), role == Role::Solution);
        }
        if let [record] = &mut records[..] {
            let is_full = record.as_ref().is_ok_and(|record| record.sudoku.full_grid().is_some());
            if is_full && members.iter().any(|(.., node)| is_mask(node)) {
                *record = Err(ReadError::damaged(Cause::Mask.on(object.line)));
            }
            // An object of one member only wraps its value.
            if fields_of(record).values.len() < members.len().min(2) {
                *fields_of(record) = fields(object);
            }
        }
        records
    }

    /// Searches the `members`, which are sorted by role, and gives the records of the first role that has any.
    fn search_puzzles(self, members: &[(Role, &String, &Node)]) -> Vec<Outcome> {
        let (mut records, mut has_lost_puzzle, mut last_role) = (Vec::new(), false, Role::Other);
        for &(role, name, node) in members {
            let is_named = matches!(role, Role::Puzzle(_));
            if !records.is_empty() && (role != last_role || is_named) {
                break;
            }
            let mut found = if is_named { ANYWHERE } else { self }.search(node);
            let is_empty_board =
                matches!(&found[..], [Ok(it)] if it.sudoku == Sudoku::Board(Board::EMPTY));
            if has_word(name.as_bytes(), "column col box block") && node.to_plain_text().is_some() {
                found.fill_with(|| Err(ReadError::new(&NOT_BY_ROWS, node.line)));
            } else if !is_named && is_empty_board
                || role == Role::Other && has_lost_puzzle && node.text().is_some()
            {
                // Neither a player's empty entries nor a board in a note is the puzzle.
                found.clear();
            } else if found.is_empty() && is_named && !is_count(node) {
                has_lost_puzzle = true;
                let is_certain = role <= Role::Puzzle(1) && !matches!(node.value, Value::Object(_));
                found.extend(is_certain.then(|| Err(self.why_not(node))));
            }
            records.extend(found);
            last_role = role;
        }
        // A full grid beside the one puzzle of an object is its solution, if it solves it.
        let pair = match &records[..] {
            [Ok(one), Ok(other)] if one.fields == other.fields => {
                one.sudoku.pair(&other.sudoku).zip(Some(one.line))
            }
            _ => None,
        };
        let solved =
            pair.map(|((&puzzle, &grid), line)| Found::of(Ok(puzzle), line)?.solved_by(grid));
        solved.filter(Result::is_ok).map_or(records, |record| vec![record])
    }

    fn role(self, name: &str) -> Role {
        Role::of(name.as_bytes(), self.chosen)
    }

    /// Why a node in which nothing was found is no board.
    fn why_not(self, node: &Node) -> ReadError {
        let text = node.text().or_else(|| node.to_plain_text().map(Into::into));
        let inner = match &node.value {
            Value::Object(members) => {
                let members = members.iter().filter(|(_, node)| !is_count(node));
                let is_solution = |name| self.role(name) == Role::Solution;
                if members
                    .clone()
                    .any(|it| is_solution(&it.0) && !ANYWHERE.search(&it.1).is_empty())
                {
                    return ReadError::new(&LONE_SOLUTION, node.line);
                }
                let is_telling =
                    |it: &&(String, Node)| self.role(&it.0) < Role::Other || it.1.text().is_none();
                members.filter(is_telling).min_by_key(|it| self.role(&it.0)).map(|it| &it.1)
            }
            Value::List(items) => items.first().filter(|_| text.is_none()),
            Value::Scalar(_) => None,
        };
        let error = value::require(&text.unwrap_or_default()).err().unwrap_or(value::missing());
        inner.map_or(ReadError::damaged(error.moved_to(node.line)), |inner| self.why_not(inner))
    }
}

/// Pairs solutions with puzzles by position. All of them belong to a single puzzle.
fn add_solutions(
    mut puzzles: Vec<Outcome>,
    solutions: Vec<Outcome>,
    must_solve: bool,
) -> Vec<Outcome> {
    let add = |puzzle: Outcome, solution: Outcome| {
        let mut puzzle = puzzle?;
        let fields = mem::take(&mut puzzle.fields);
        fields.added_to(match solution.and_then(|it| puzzle.clone().solved_by(it.sudoku.board())) {
            Err(error) if !must_solve || is_missing(&error) => Ok(puzzle),
            outcome => outcome,
        })
    };
    if puzzles.len() == 1 {
        return vec![solutions.into_iter().fold(puzzles.remove(0), add)];
    } else if puzzles.len() == solutions.len() {
        return puzzles
            .into_iter()
            .zip(solutions)
            .map(|(puzzle, solution)| add(puzzle, solution))
            .collect();
    } else if let ([_, ..], [Ok(first), ..], true) = (&puzzles[..], &solutions[..], must_solve) {
        puzzles.push(Err(ReadError::new(&UNEVEN_LISTS, first.line)));
    }
    puzzles
}

fn is_missing(error: &ReadError) -> bool {
    error.parse_error() == Some(value::missing().moved_to(error.line))
}

/// Whether the node is a small number, such as that of `clues`.
fn is_count(node: &Node) -> bool {
    node.text().is_some_and(|text| text.len() < 10 && text.parse::<u32>().is_ok())
}

/// Whether the node says yes or no for each cell.
fn is_mask(node: &Node) -> bool {
    let text = node.to_plain_text().unwrap_or_default();
    text.split([',', '\n']).filter(|it| matches!(*it, "true" | "false" | "0" | "1")).count() == 81
}

fn fields(node: &Node) -> Fields {
    let Value::Object(members) = &node.value else { return Fields::default() };
    let json = |node| serde_json::to_vec(node).unwrap_or_default();
    let values =
        members.iter().map(|(_, it)| it.text().map_or_else(|| json(it), |it| it.as_bytes().into()));
    let names = members.iter().map(|(name, _)| name.as_bytes().into()).collect();
    Fields { names: Some(Arc::new(names)), values: values.collect(), ..Fields::default() }
}
