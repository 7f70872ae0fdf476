//! Steps and hints in English. Firmware that prints none of them links none of this.
//!
//! Only the public API is used here, so an app can copy this file and translate it. A test builds it
//! outside the crate.

use core::fmt::{self, Display, Formatter, Write};

use ninefold::{
    Candidates, CellSet, Digit, DigitSet, Explanation, Hint, House, HouseKind, HouseSet, Link,
    LinkReason, Nudge, Pattern, Step, Technique, UniquenessType,
};

/// Writes the name of a technique. A translation matches on it, and keeps this as its last arm.
pub(crate) fn write_technique(f: &mut impl Write, technique: Technique) -> fmt::Result {
    write!(f, "{technique}")
}

/// A house as a sentence names it.
#[derive(Clone, Copy)]
struct Named(House);

impl Display for Named {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = match self.0.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(f, "{kind} {}", self.0.position() + 1)
    }
}

fn all_houses(houses: HouseSet) -> impl Display {
    all(houses.iter().map(Named))
}

/// Items in running text, with a word before the last: "1, 2 and 3".
struct List<I>(I, &'static str);

fn all<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    List(items.into_iter(), " and ")
}

fn any<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    List(items.into_iter(), " or ")
}

impl<I: ExactSizeIterator<Item: Display> + Clone> Display for List<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut left = self.0.len();
        for item in self.0.clone() {
            left -= 1;
            item.fmt(f)?;
            f.write_str(["", self.1].get(left).unwrap_or(&", "))?;
        }
        Ok(())
    }
}

/// Writes the whole of a hint.
pub(crate) fn write_hint(f: &mut impl Write, hint: &Hint) -> fmt::Result {
    match hint {
        Hint::Mistake { cell, digit } => write!(f, "The {digit} in {cell} is wrong."),
        Hint::LostNote { cell, .. } => {
            write!(f, "The notes in {cell} have lost the digit that belongs there.")
        }
        Hint::Reveal { cell, digit } => {
            write!(
                f,
                "No simple step is left, so here is a digit of the solution: {cell} is {digit}."
            )
        }
        Hint::Explained(explanation) => write_explanation(f, explanation),
        Hint::Step(step) => write_step(f, step),
        #[allow(unreachable_patterns, reason = "a copy in another crate needs this arm")]
        _ => write!(f, "{hint}"),
    }
}

/// Writes a part of a hint that leaves the rest to the player.
pub(crate) fn write_nudge(f: &mut impl Write, nudge: Nudge) -> fmt::Result {
    match nudge {
        Nudge::Houses(houses) => write!(f, "Look at {}.", all_houses(houses)),
        Nudge::Technique(technique) => {
            f.write_str("The technique to use is ")?;
            write_technique(f, technique)?;
            f.write_str(".")
        }
        Nudge::Mistake => f.write_str("An entry or a note there is wrong."),
        Nudge::Guess => f.write_str("No simple step is left, but a cell there has few candidates."),
        #[allow(unreachable_patterns, reason = "a copy in another crate needs this arm")]
        _ => write!(f, "{nudge}"),
    }
}

/// Writes each step after the name of its technique.
pub(crate) fn write_explanation(f: &mut impl Write, explanation: &Explanation) -> fmt::Result {
    for (index, step) in explanation.steps().enumerate() {
        f.write_str(if index == 0 { "" } else { " " })?;
        write_technique(f, step.technique())?;
        f.write_str(": ")?;
        write_step(f, &step)?;
    }
    Ok(())
}

/// Writes why the step is right, and then what to remove.
pub(crate) fn write_step(f: &mut impl Write, step: &Step) -> fmt::Result {
    let mut removed = [CellSet::EMPTY; 9];
    let mut left = DigitSet::EMPTY;
    for (cell, digit) in step.removals() {
        removed[digit.index()].insert(cell);
        left.insert(digit);
    }
    write_reason(f, step, &step.candidates(), left)?;
    let cells_of = |digit: Digit| removed[digit.index()];
    while let Some(first) = left.first() {
        let alike: DigitSet = left.iter().filter(|&d| cells_of(d) == cells_of(first)).collect();
        left -= alike;
        write!(f, " Remove {} from {}.", all(alike), all(cells_of(first)))?;
    }
    Ok(())
}

fn write_reason(
    f: &mut impl Write,
    step: &Step,
    marks: &Candidates,
    removed: DigitSet,
) -> fmt::Result {
    let (digits, cells) = (all(step.digits()), all(step.cells()));
    let (base, cover) = (all_houses(step.base_houses()), all_houses(step.cover_houses()));
    let keys = step.key_cells();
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
        Pattern::DirectPointing { cover, house, .. } => {
            let (cover, house) = (Named(cover), Named(house));
            write!(
                f,
                "In {base}, the digit {digits} fits only in {cover}. \
                 Outside {cover}, it has just one place in {house}."
            )
        }
        Pattern::NakedSet { .. } => {
            write!(f, "In {base}, the cells {cells} must hold the digits {digits} between them.")
        }
        Pattern::HiddenSet { .. } => {
            write!(f, "In {base}, the digits {digits} fit only in {cells}.")?;
            step.placement().map_or(Ok(()), |(_, digit)| {
                write!(f, " Outside those cells, the digit {digit} has just one place in {base}.")
            })
        }
        Pattern::TwoStrongLinks { digit, ends, .. }
        | Pattern::ThreeStrongLinks { digit, ends, .. } => {
            for link in step.base_houses() {
                let places = holders(marks, link.cells(), digit);
                let count = if places.len() == 2 { "two" } else { "these" };
                let (link, places) = (Named(link), all(places));
                write!(f, "In {link}, the digit {digit} has only {count} places: {places}. ")?;
            }
            for bridge in step.cover_houses() {
                let inner = all((step.cells() - ends) & bridge.cells());
                write!(f, "Only one of {inner} can hold it, as they share {}. ", Named(bridge))?;
            }
            write!(f, "So {} is {digit}.", any(ends))
        }
        Pattern::Wing { digit, pivot, pincers, .. } => {
            write!(f, "The cell {pivot} is {}.", any(marks[pivot]))?;
            for &pincer in &pincers {
                let other = all(marks[pincer].without(digit));
                write!(f, " If it is {other}, then {pincer} is {digit}.")?;
            }
            write_holders(f, marks, step.cells(), DigitSet::of(digit))
        }
        Pattern::LargeWing { is_doubly_linked: true, .. } => write!(
            f,
            "The cells {cells} have only the digits {digits}, and none of those fits there twice. \
             So those cells hold each of them once."
        ),
        Pattern::LargeWing { tip, link, .. } => {
            let (body, rest) = (all(step.cells().without(tip)), all(step.digits().without(link)));
            write!(
                f,
                "The cell {tip} is {}. If it is {link}, then {body} must hold {rest}.",
                any(marks[tip])
            )?;
            write_holders(f, marks, step.cells(), marks[tip].without(link))
        }
        Pattern::FinnedFish { .. } => write!(
            f,
            "In {base}, the digit {digits} fits only in {cover}, or in a fin at {}. \
             So {digits} is in a fin, or nowhere else in {cover}.",
            all(keys)
        ),
        Pattern::WWing { digit, link, .. } => write!(
            f,
            "Each of {} is {}. If both were {link}, {base} would have no place for {link}. \
             So {} is {digit}.",
            all(keys),
            any(step.digits()),
            any(keys)
        ),
        Pattern::Colouring { colour, clash, .. } => {
            let (one, other) = (all(colour), all(step.cells() - colour));
            write!(
                f,
                "Houses with two places for {digits} put it either in all of {one}, or in all of {other}."
            )?;
            match clash {
                Some(house) => write!(f, " But {} share {cover}.", all(colour & house.cells())),
                None => write!(f, " So a cell that sees one of each group is not {digits}."),
            }
        }
        Pattern::XyChain { digit, ref path, .. } => {
            let mut taken = DigitSet::of(digit);
            for (index, &cell) in path.iter().flatten().enumerate() {
                taken = marks[cell] - taken;
                match index {
                    0 => write!(f, "If {cell} is not {digit}, it is {}", all(taken)),
                    _ => write!(f, ", then {cell} is {}", all(taken)),
                }?;
            }
            if step.digits().len() == 2 {
                write!(
                    f,
                    ". Otherwise they all swap, so any odd and any even cell of these hold {digits}."
                )
            } else {
                write!(f, ". So {} is {digit}.", any(keys))
            }
        }
        Pattern::AlmostLockedSets { first, houses, links, .. } => {
            for (&set, &house) in [first, step.cells() - first].iter().zip(&houses) {
                let (house, held, set) = (Named(house), all(digits_in(marks, set)), all(set));
                write!(f, "In {house}, {set} must hold all but one of the digits {held}. ")?;
            }
            write!(
                f,
                "The two sets cannot both hold {}, and a set that gives up one digit must hold the rest.",
                any(links)
            )?;
            // With two links each set lacks one, which says enough.
            let shared = if links.len() > 1 { DigitSet::EMPTY } else { removed };
            write_holders(f, marks, step.cells(), shared)
        }
        Pattern::UniqueLoop(kind) => {
            let ring = all(step.cells() - set_cells(kind));
            write!(
                f,
                "If {ring} held only {digits}, those digits could swap and give a second solution."
            )?;
            write_way_out(f, step, kind, digits_in(marks, keys) - step.digits())
        }
        Pattern::Grave(kind) => {
            write!(
                f,
                "Without {digits} in {}, each blank would have two candidates, and each digit two \
                 places in a house. Such a grid never has just one solution.",
                all(keys)
            )?;
            write_way_out(f, step, kind, step.digits())
        }
        Pattern::Exclusion { cell, digit, partners, .. } => write!(
            f,
            "If {cell} were {digit}, every way to fill {} would repeat a digit or use up the \
             candidates of {}.",
            all(partners),
            any(step.cells() - keys)
        ),
        Pattern::Contradiction { cell, digit, .. } => write!(
            f,
            "If {cell} were {digit}, a chain through {} would lead to a contradiction.",
            all(step.cells().without(cell))
        ),
        Pattern::Denial { cell, digit, .. } => write!(
            f,
            "If {cell} were not {digit}, a chain through {} would lead to a contradiction.",
            all(step.cells().without(cell))
        ),
        Pattern::CandidateCases { cell, digit, .. } => {
            write!(f, "The cell {cell} is {digit}, or it is not. {SAME_END}")
        }
        Pattern::Cycle { .. } => write!(
            f,
            "A chain through {cells} forms a loop, in which every other candidate is right. \
             There are two ways to choose those, and what both rule out is wrong."
        ),
        Pattern::CellCases { cell, .. } => {
            write!(f, "The cell {cell} is {}. {SAME_END}", any(marks[cell]))
        }
        Pattern::HouseCases { digit, .. } => {
            write!(f, "In {base}, the digit {digit} is in {}. {SAME_END}", any(keys))
        }
        _ => write!(
            f,
            "No technique applies, but only one of {digits} in {cells} leads to a solution."
        ),
    }?;
    step.placement().map_or(Ok(()), |(cell, digit)| write!(f, " So {cell} is {digit}."))
}

const SAME_END: &str = "A chain from each case leads to the same result.";

/// The digits that any of `cells` may hold.
fn digits_in(marks: &Candidates, cells: CellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | marks[cell])
}

/// Those of `cells` that may hold `digit`.
fn holders(marks: &Candidates, cells: CellSet, digit: Digit) -> CellSet {
    cells.iter().filter(|&cell| marks[cell].contains(digit)).collect()
}

/// Writes that one of `cells` holds each of `digits`, and names those that can.
fn write_holders(
    f: &mut impl Write,
    marks: &Candidates,
    cells: CellSet,
    digits: DigitSet,
) -> fmt::Result {
    for digit in digits {
        write!(f, " So {} is {digit}.", any(holders(marks, cells, digit)))?;
    }
    Ok(())
}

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
    f: &mut impl Write,
    step: &Step,
    kind: UniquenessType,
    extras: DigitSet,
) -> fmt::Result {
    let (either, others) = (any(step.key_cells()), all(set_cells(kind)));
    write!(f, " So {either} is {}.", any(extras))?;
    match kind {
        UniquenessType::Type3Naked { house, digits, .. } => {
            write!(
                f,
                " Whichever is, it uses up {} in {} with {others}.",
                all(digits),
                Named(house)
            )
        }
        UniquenessType::Type3Hidden { house, digits, .. } => write!(
            f,
            " Then at most one of {} is in {either}, and {} needs {others} for the rest.",
            all(digits),
            Named(house)
        ),
        UniquenessType::Type4 { house, digit, .. } => {
            write!(f, " Also {either} is {digit}, which fits nowhere else in {}.", Named(house))
        }
        _ => Ok(()),
    }
}

/// Writes one inference of a chain.
pub(crate) fn write_link(f: &mut impl Write, link: &Link) -> fmt::Result {
    let Link { cell, digit, holds, reason, after, is_contradiction, .. } = *link;
    let Some((earlier_cell, earlier_digit)) = after else {
        return write!(f, "Suppose {cell} is {}{digit}.", if holds { "" } else { "not " });
    };
    write!(f, "{} {cell} is ", if is_contradiction { "But then" } else { "Then" })?;
    match (holds, reason) {
        (_, LinkReason::Step(technique)) => {
            write!(f, "not {digit}, by an inner step: ")?;
            write_technique(f, technique)?;
            f.write_str(".")
        }
        (true, LinkReason::House(house)) => {
            write!(f, "{digit}, as {digit} has no other place in {}.", Named(house))
        }
        (true, _) => write!(f, "{digit}, as it has no other candidate."),
        (false, LinkReason::House(house)) => {
            write!(f, "not {digit}, as it shares {} with {earlier_cell}.", Named(house))
        }
        (false, _) => write!(f, "not {digit}, as it is {earlier_digit}."),
    }?;
    f.write_str(if is_contradiction { " That is a contradiction." } else { "" })
}
