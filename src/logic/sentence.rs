//! Steps in English. Nothing else depends on this, so firmware that prints no step links none of it.
//!
//! Only the public API is used here, as a translation would use it. A test builds this file outside
//! the crate to prove that.

use core::fmt::{self, Display, Formatter};

use crate::grid::{Candidates, CellSet, Digit, DigitSet};
use crate::logic::{Link, LinkReason, Pattern, Step, Technique, UniquenessType};

/// Items in running text, with a word before the last: "1, 2 and 3".
struct List<I>(I, &'static str);

fn all<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    List(items.into_iter(), " and ")
}

fn any<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    List(items.into_iter(), " or ")
}

impl<I: Iterator<Item: Display> + Clone> Display for List<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut items = self.0.clone().peekable();
        let mut is_first = true;
        while let Some(item) = items.next() {
            let separator = if items.peek().is_some() { ", " } else { self.1 };
            write!(f, "{}{item}", if is_first { "" } else { separator })?;
            is_first = false;
        }
        Ok(())
    }
}

/// Writes why the step is right, and then what to remove.
pub(super) fn write_step(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    write_reason(f, step, &step.candidates())?;
    let mut removed = [CellSet::EMPTY; 9];
    step.removals().for_each(|(cell, digit)| removed[digit.index()] |= CellSet::of(cell));
    let cells_of = |digit: Digit| removed[digit.index()];
    let mut left: DigitSet = DigitSet::ALL.iter().filter(|&d| !cells_of(d).is_empty()).collect();
    while let Some(first) = left.first() {
        let alike: DigitSet = left.iter().filter(|&d| cells_of(d) == cells_of(first)).collect();
        left -= alike;
        write!(f, " Remove {} from {}.", all(alike), all(cells_of(first)))?;
    }
    Ok(())
}

fn write_reason(f: &mut Formatter<'_>, step: &Step, marks: &Candidates) -> fmt::Result {
    let (digits, cells) = (all(step.digits()), all(step.cells()));
    let (base, cover) = (all(step.base_houses()), all(step.cover_houses()));
    match step.pattern() {
        Pattern::Single { cell, digit, house: None, .. } => {
            return write!(f, "The only digit that fits in {cell} is {digit}.");
        }
        Pattern::Single { cell, digit, .. } if step.technique() == Technique::LastCell => {
            return write!(f, "The last blank in {base} is {cell}, so it is {digit}.");
        }
        Pattern::Single { .. } => {
            return write!(f, "In {base}, the digit {digits} fits only in {cells}.");
        }
        Pattern::Confined { .. } => {
            write!(f, "In {base}, the digit {digits} fits only in {cover}.")
        }
        Pattern::DirectPointing { cover, house, .. } => write!(
            f,
            "In {base}, the digit {digits} fits only in {cover}. \
             Outside {cover}, it has just one place in {house}."
        ),
        Pattern::NakedSet { .. } => {
            write!(f, "In {base}, the cells {cells} must hold the digits {digits} between them.")
        }
        Pattern::HiddenSet { .. } => {
            write!(f, "In {base}, the digits {digits} fit only in {cells}.")?;
            step.placement().map_or(Ok(()), |(_, digit)| {
                write!(f, " Outside those cells, the digit {digit} has just one place there.")
            })
        }
        Pattern::TwoStrongLinks { ends, .. } | Pattern::ThreeStrongLinks { ends, .. } => {
            write!(f, "Each of {base} must hold the digit {digits}.")?;
            for bridge in step.cover_houses() {
                let inner = all((step.cells() - ends) & bridge.cells());
                write!(f, " Only one of {inner} can hold it, as they share {bridge}.")?;
            }
            write!(f, " So {} is {digits}.", any(ends))
        }
        Pattern::Wing { digit, pivot, pincers, .. } => {
            write!(f, "The cell {pivot} is {}.", any(marks[pivot]))?;
            for pincer in pincers {
                let other = all(marks[pincer].without(digit));
                write!(f, " If it is {other}, then {pincer} is {digit}.")?;
            }
            write!(f, " So one of these cells is {digit} in any case.")
        }
        Pattern::LargeWing { is_doubly_linked: true, .. } => write!(
            f,
            "The cells {cells} have only the digits {digits}, and none of those fits there twice. \
             So each of them is in one of these cells."
        ),
        Pattern::LargeWing { tip, link, .. } => {
            let (other, body) = (all(marks[tip].without(link)), all(step.cells().without(tip)));
            let rest = all(step.digits().without(link));
            write!(
                f,
                "The cell {tip} is {other} or {link}. If it is {link}, then {body} must hold {rest}. \
                 So one of these cells is {other} in any case."
            )
        }
        Pattern::UniqueLoop(kind) => {
            let ring = all(step.cells() - set_cells(kind));
            write!(
                f,
                "If {ring} held only {digits}, those digits could swap and give a second solution."
            )?;
            let in_key_cells = step.key_cells().iter().flat_map(|cell| marks[cell]);
            write_way_out(f, step, kind, in_key_cells.collect::<DigitSet>() - step.digits())
        }
        Pattern::Grave(kind) => {
            write!(
                f,
                "Without {digits} in {}, each blank would have two candidates, and each digit two \
                 places in a house. Such a grid never has just one solution.",
                all(step.key_cells())
            )?;
            write_way_out(f, step, kind, step.digits())
        }
        Pattern::Exclusion { cell, digit, partners, .. } => write!(
            f,
            "If {cell} were {digit}, every way to fill {} would repeat a digit or use up the \
             candidates of {}.",
            all(partners),
            any(step.cells() - step.key_cells())
        ),
        Pattern::Contradiction { cell, digit, .. } => write!(
            f,
            "If {cell} were {digit}, a chain through {} would lead to a contradiction.",
            all(step.cells().without(cell))
        ),
        Pattern::Cycle { .. } => write!(
            f,
            "A chain through {cells} forms a loop, in which every other candidate is right. \
             There are two ways to choose those, and some candidates clash with both."
        ),
        Pattern::CellCases { cell, .. } => {
            write!(f, "The cell {cell} is {}. {SAME_END}", any(marks[cell]))
        }
        Pattern::HouseCases { digit, .. } => {
            write!(f, "In {base}, the digit {digit} is in {}. {SAME_END}", any(step.key_cells()))
        }
        _ => write!(
            f,
            "No technique applies, but only one of {digits} in {cells} leads to a solution."
        ),
    }?;
    step.placement().map_or(Ok(()), |(cell, digit)| write!(f, " So {cell} is {digit}."))
}

const SAME_END: &str = "A chain from each case leads to the same result.";

/// The cells that a uniqueness argument adds to its own.
fn set_cells(kind: UniquenessType) -> CellSet {
    match kind {
        UniquenessType::Type3Naked { cells, .. } | UniquenessType::Type3Hidden { cells, .. } => {
            cells
        }
        _ => CellSet::EMPTY,
    }
}

/// Writes what follows when one of the step's key cells must hold one of `extras`.
fn write_way_out(
    f: &mut Formatter<'_>,
    step: &Step,
    kind: UniquenessType,
    extras: DigitSet,
) -> fmt::Result {
    write!(f, " So {} is {}.", any(step.key_cells()), any(extras))?;
    let others = all(set_cells(kind));
    match kind {
        UniquenessType::Type3Naked { house, digits, .. } => {
            write!(f, " Together with {others}, that cell uses up {} in {house}.", all(digits))
        }
        UniquenessType::Type3Hidden { house, digits, .. } => write!(
            f,
            " The other can hold only one of {}, so {house} needs {others} for the rest.",
            all(digits)
        ),
        UniquenessType::Type4 { house, digit, .. } => {
            write!(f, " The other is {digit}, which fits nowhere else in {house}.")
        }
        _ => Ok(()),
    }
}

/// Writes one inference of a chain.
pub(super) fn write_link(f: &mut Formatter<'_>, link: &Link) -> fmt::Result {
    let Link { cell, digit, holds, reason, after, is_contradiction, .. } = *link;
    let Some((earlier_cell, earlier_digit)) = after else {
        return write!(f, "Suppose {cell} is {digit}.");
    };
    write!(f, "{} {cell} is ", if is_contradiction { "But then" } else { "Then" })?;
    match (holds, reason) {
        (true, LinkReason::House(house)) => {
            write!(f, "{digit}, as {digit} has no other place in {house}.")
        }
        (true, _) => write!(f, "{digit}, as it has no other candidate."),
        (false, LinkReason::House(house)) => {
            write!(f, "not {digit}, as it shares {house} with {earlier_cell}.")
        }
        (false, _) => write!(f, "not {digit}, as it is {earlier_digit}."),
    }?;
    f.write_str(if is_contradiction { " That is a contradiction." } else { "" })
}
