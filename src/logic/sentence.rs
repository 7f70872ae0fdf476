//! Steps in words. Nothing else depends on this, so firmware that prints no step links none of it.

use core::fmt::{self, Display, Formatter};

use super::deduction::{Deduction, Form};
use super::geometry::HouseSet;
use super::position::digits_in;
use super::{Step, Technique::*};
use crate::{CellSet, Digit, DigitSet};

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

/// What a step does: "r1c1 is 5", or "1 and 2 leave r1c1; 3 leaves r1c2 and r1c3".
struct Effect<'a>(&'a Deduction);

impl Display for Effect<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some((cell, digit)) = self.0.placement {
            return write!(f, "{cell} is {digit}");
        }
        let struck = |digit: Digit| self.0.removals[digit.index()];
        let mut left = digits_in(&self.0.removals, CellSet::ALL);
        while let Some(first) = left.first() {
            let alike: DigitSet =
                left.iter().filter(|&digit| struck(digit) == struck(first)).collect();
            left -= alike;
            let verb = if alike.len() == 1 { "leaves" } else { "leave" };
            let separator = if left.is_empty() { "" } else { "; " };
            write!(f, "{} {verb} {}{separator}", all(alike), all(struck(first)))?;
        }
        Ok(())
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let found = &self.deduction;
        let (digits, cells) = (all(found.digits), all(found.cells));
        let (base, cover) = (all(found.base.iter()), all(found.cover.iter()));
        let (effect, struck) = (Effect(found), all(found.struck_cells()));
        match found.technique {
            LastCell => write!(f, "The last blank in {base} is {cells}, so it is {digits}."),
            HiddenSingle => write!(f, "In {base}, {digits} fits only in {cells}."),
            NakedSingle => write!(f, "The only digit left for {cells} is {digits}."),
            Pointing | Claiming => {
                write!(f, "In {base}, {digits} fits only in {cover}, so it leaves {struck}.")
            }
            DirectPointing | DirectClaiming => {
                let shared = found.cover & HouseSet::holding(found.cells);
                let (shared, other) = (all(shared.iter()), all((found.cover - shared).iter()));
                write!(f, "In {base}, {digits} fits only in {shared}. ")?;
                write!(f, "That leaves it one place in {other}, so {effect}.")
            }
            DirectHiddenPair | DirectHiddenTriple => {
                let placed = all(found.placement.map(|(_, digit)| digit));
                write!(f, "In {base}, {digits} fit only in {cells}. ")?;
                write!(f, "That leaves one place there for {placed}, so {effect}.")
            }
            NakedPair | NakedTriple | NakedQuad => {
                write!(f, "In {base}, {cells} must hold {digits} between them, so {effect}.")
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                write!(f, "In {base}, {digits} fit only in {cells}, so {effect}.")
            }
            XWing | Swordfish | Jellyfish => {
                write!(f, "In {base}, {digits} fits only in {cover}, so it leaves {struck}.")
            }
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | GroupedTurbotFish
            | ThreeStrongLinks => self.strong_links(f),
            XyWing | XyzWing => self.small_wing(f),
            UniqueRectangle | UniqueLoop => self.unique_loop(f),
            WxyzWing | VwxyzWing => self.large_wing(f),
            BivalueUniversalGrave => {
                write!(
                    f,
                    "But for {digits} in {}, each open cell would have two digits ",
                    all(found.focus)
                )?;
                f.write_str(
                    "and each digit two places in a house, which never has just one solution. ",
                )?;
                self.way_out(f, found.cells - found.focus, found.digits)
            }
            AlignedPairExclusion | AlignedTripleExclusion => {
                let partners = all(found.focus - found.struck_cells());
                let excluders = any(found.cells - found.focus);
                write!(f, "If {struck} were {digits}, every way to fill {partners} would repeat ")?;
                write!(f, "a digit or leave none for {excluders}. So {effect}.")
            }
            XCycle | XyCycle | Cycle => {
                write!(f, "A chain through {cells} closes on itself. Where two of its marks ")?;
                write!(f, "exclude each other, one is right, so {effect}.")
            }
            XChain | ForcingChain | Nishio | CellForcingChains | HouseForcingChains
            | DynamicForcingChains => self.chains(f),
            TrialAndError => write!(
                f,
                "No technique applies. By trial and error with {digits} in {cells}, {effect}."
            ),
        }
    }
}

impl Step {
    /// The digits that any of `cells` could hold before the step.
    fn marks_in(&self, cells: CellSet) -> DigitSet {
        digits_in(&self.before, cells)
    }

    fn struck_digits(&self) -> DigitSet {
        digits_in(&self.deduction.removals, CellSet::ALL)
    }

    fn strong_links(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let found = &self.deduction;
        let (digit, inner) = (all(found.digits), found.cells - found.focus);
        write!(f, "Each of {} must hold {digit}. ", all(found.base.iter()))?;
        for (index, bridge) in found.cover.iter().enumerate() {
            let (start, cells) =
                (if index == 0 { "Only" } else { ", and only" }, inner & bridge.cells());
            write!(f, "{start} one of {} can have it, as they share {bridge}", all(cells))?;
        }
        write!(f, ". So {} is {digit}, and {}.", any(found.focus), Effect(found))
    }

    fn small_wing(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let found = &self.deduction;
        let (pivot, shared) = (all(found.focus), self.struck_digits());
        write!(f, "{pivot} is {}. ", any(self.marks_in(found.focus)))?;
        for (pincer, start) in (found.cells - found.focus).iter().zip(["If it is", "; if"]) {
            let trigger = self.marks_in(CellSet::of(pincer)) - shared;
            write!(f, "{start} {}, {pincer} is {}", all(trigger), all(shared))?;
        }
        write!(f, ". In each case {}.", Effect(found))
    }

    fn large_wing(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let found = &self.deduction;
        let (tip, body, effect) = (all(found.focus), all(found.cells - found.focus), Effect(found));
        if found.form == Form::NakedSet {
            write!(
                f,
                "{} share {}, and no digit fits there twice. ",
                all(found.cells),
                all(found.digits)
            )?;
            return write!(f, "So they hold all of those, and {effect}.");
        }
        let shared = self.struck_digits();
        let link = self.marks_in(found.focus) - shared;
        write!(f, "{tip} is {} or {}. If it is {}, ", all(shared), all(link), all(link))?;
        write!(f, "{body} must hold {}. Either way {effect}.", all(found.digits - link))
    }

    fn chains(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let found = &self.deduction;
        let (start, digits, effect) = (any(found.focus), any(found.digits), Effect(found));
        if found.form == Form::Refutation {
            let cells = all(found.cells - found.focus);
            write!(f, "If {start} were {digits}, what that forces in {cells} ")?;
            return write!(f, "would end in a contradiction. So {effect}.");
        }
        match found.base.first() {
            Some(house) => write!(f, "In {house}, {digits} is in {start}. "),
            None => write!(f, "{start} is {digits}. "),
        }?;
        write!(f, "Each case leads to the same end: {effect}.")
    }

    fn unique_loop(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let found = &self.deduction;
        let set = (found.cells & found.base.cells()) - found.focus;
        let (cells, digits) = (all(found.cells - set), all(found.digits));
        write!(f, "If {cells} held only {digits}, those could swap and give a second solution. ")?;
        self.way_out(f, set, self.marks_in(found.focus) - found.digits)
    }

    /// What follows when one of the focus cells must hold one of `extras`.
    fn way_out(&self, f: &mut Formatter<'_>, set: CellSet, extras: DigitSet) -> fmt::Result {
        let found = &self.deduction;
        let (house, effect) = (all(found.base.iter()), Effect(found));
        let (exits, either_exit) = (all(found.focus), any(found.focus));
        match found.form {
            Form::OneDigit => write!(f, "So {either_exit} is {}, and {effect}.", any(extras)),
            Form::NakedSet => {
                let digits = all(extras | self.marks_in(set));
                write!(f, "So {either_exit} is {}, and with {} ", any(extras), all(set))?;
                write!(f, "it takes up {digits} in {house}: {effect}.")
            }
            Form::HiddenSet => {
                let digits = all((self.marks_in(set) | found.digits) - self.struck_digits());
                write!(f, "So {exits} take at most one of {digits}, ")?;
                write!(f, "and {house} needs {} for the rest: {effect}.", all(set))
            }
            Form::LockedDigit => {
                let is_locked =
                    |digit: &Digit| self.before[digit.index()] & found.base.cells() == found.focus;
                let kept = self.marks_in(found.focus) - extras - self.struck_digits();
                let locked = all(kept.iter().find(is_locked));
                write!(f, "So {either_exit} is {}. The other is {locked}, ", any(extras))?;
                write!(f, "which fits nowhere else in {house}, and so {effect}.")
            }
            _ => write!(f, "So {effect}."),
        }
    }
}
