//! The patterns that a trail may use once it has stalled: pointing and claiming, pairs and X-wings.
//!
//! These are one idea. If the options of some choices all lie in as many other choices, those have no
//! room for their other marks. The finders in `families` meet them in another order than the scale's.

use super::choices::{Choice, Kind, Options, Slots};
use super::marks::Mark;
use crate::grid::{CellSet, DigitSet, HouseSet};
use crate::logic::deduction::{Argument, Deduction, Effect};
use crate::logic::{Pattern, Technique, Technique::*};

/// The options of the `base` choices all lie in those of the `cover`. One choice is given twice.
#[derive(Clone, Copy)]
pub(super) struct Lock {
    technique: Technique,
    base: [Choice; 2],
    cover: [Choice; 2],
}

type Visit<'a> = &'a mut dyn FnMut(&Lock);

/// Visits those patterns that remove any of the marks that are `left`, of the first family that has
/// one. Tells whether there was any. A cell counts as blank if it is so in the `position`.
pub(super) fn find(position: &Options, left: &Options, visit: Visit<'_>) -> bool {
    let blanks = |kind, major| {
        let cells = Choice { kind, major, minor: 0 }.marks(Slots(0x1FF));
        cells.filter(|mark| !position.of(mark.choice(Kind::Cell)).is_empty()).count()
    };
    let mut is_found = false;
    for technique in [Pointing, HiddenPair, NakedPair, XWing] {
        let mut visit_if_useful = |lock: &Lock, fewest_blanks| {
            let house = if technique == NakedPair { lock.cover[0] } else { lock.base[0] };
            if lock.removed(left).next().is_some()
                && blanks(house.kind, house.major) >= fewest_blanks
            {
                is_found = true;
                visit(lock);
            }
        };
        match technique {
            Pointing => intersections(left, &mut |lock| visit_if_useful(lock, 0)),
            XWing => {
                for (kind, cover) in [(Kind::Column, Kind::Row), (Kind::Row, Kind::Column)] {
                    for minor in 0..9 {
                        let line = |major| Choice { kind, major, minor };
                        pairs(left, XWing, line, cover, |lock| visit_if_useful(lock, 0));
                    }
                }
            }
            _ => {
                for kind in [Kind::Box, Kind::Column, Kind::Row] {
                    for major in 0..9 {
                        let digit = |minor| Choice { kind, major, minor };
                        if technique == HiddenPair {
                            pairs(left, technique, digit, Kind::Cell, |lock| {
                                visit_if_useful(lock, 5)
                            });
                        } else {
                            let cell = |slot| digit(0).mark(slot).choice(Kind::Cell);
                            pairs(left, technique, cell, kind, |lock| visit_if_useful(lock, 4));
                        }
                    }
                }
            }
        }
        if is_found {
            break;
        }
    }
    is_found
}

fn intersections(left: &Options, visit: Visit<'_>) {
    use Kind::{Box, Column, Row};
    for (kind, cover) in [(Box, Column), (Box, Row), (Column, Box), (Row, Box)] {
        for minor in 0..9 {
            for major in 0..9 {
                let base = Choice { kind, major, minor };
                let places = left.of(base);
                let slot = places.first();
                let shared =
                    if cover == Column { 0o111 << (slot % 3) } else { 0o7_u32 << (slot / 3 * 3) };
                if u32::from(places.0) & !shared == 0 && places.has_several() {
                    let cover = base.mark(slot).choice(cover);
                    if left.of(cover).count() > places.count() {
                        let technique = if kind == Box { Pointing } else { Claiming };
                        visit(&Lock { technique, base: [base; 2], cover: [cover; 2] });
                    }
                }
            }
        }
    }
}

/// Visits each two of nine `choices` that have the same two slots left.
#[inline(always)]
fn pairs(
    left: &Options,
    technique: Technique,
    choices: impl Fn(u8) -> Choice,
    cover: Kind,
    mut visit: impl FnMut(&Lock),
) {
    let mut earlier = heapless::Vec::<(Choice, Slots), 9>::new();
    for second in (0..9).map(choices).filter(|&choice| left.of(choice).is_pair()) {
        let slots = left.of(second);
        for &(first, _) in earlier.iter().filter(|&&(_, others)| others == slots) {
            let cover =
                [slots, slots.without_first()].map(|it| first.mark(it.first()).choice(cover));
            visit(&Lock { technique, base: [first, second], cover });
        }
        _ = earlier.push((second, slots));
    }
}

/// The marks of some `choices` that are in none of the `others`. A mark may come twice.
fn outside(
    options: &Options,
    choices: [Choice; 2],
    others: [Choice; 2],
) -> impl Iterator<Item = Mark> {
    let [first, second] = choices.map(|choice| options.marks_of(choice));
    first.chain(second).filter(move |mark| !others.contains(&mark.choice(others[0].kind)))
}

impl Lock {
    pub(super) fn removed(&self, left: &Options) -> impl Iterator<Item = Mark> {
        outside(left, self.cover, self.base)
    }

    /// The marks of the `position` that had to be off for the pattern to exist.
    pub(super) fn support(&self, position: &Options) -> impl Iterator<Item = Mark> {
        outside(position, self.base, self.cover)
    }

    pub(super) fn to_deduction(self, left: &Options) -> Deduction {
        let marks = self.base.iter().flat_map(|&choice| left.marks_of(choice));
        let (digits, cells): (DigitSet, CellSet) = marks.map(|it| (it.digit(), it.cell())).unzip();
        let [base, cover] = [self.base, self.cover]
            .map(|choices| choices.iter().filter_map(|it| it.house()).collect::<HouseSet>());
        let pattern = match (self.technique, base.first()) {
            (HiddenPair, Some(house)) => Pattern::HiddenSet { house },
            (NakedPair, _) => Pattern::NakedSet { houses: cover },
            _ => Pattern::Confined { digit: self.base[0].mark(0).digit(), base, cover },
        };
        let effect = Effect::Remove(self.removed(left).map(Mark::into).collect());
        Deduction { argument: Argument::new(self.technique, digits, cells, pattern), effect }
    }
}
