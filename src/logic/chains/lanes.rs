//! The survey of a level without inner steps, which follows 256 suppositions at once.
//!
//! Each supposition has a lane: one bit in each mark's `on` and `off`. A visit to a choice applies the
//! rules in every lane, and the choices are visited until nothing changes.

use core::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Range};
use core::{iter, mem};

use heapless::Vec;

use super::cache::List;
use super::choices::{Choice, Kind, Options};
use super::marks::{MARKS, Mark, Numbered, Set};
use super::survey::Survey;
use super::trail::Rules;
use crate::solve::with_wide_vectors;

/// An unoptimised build gains nothing from more lanes, and its other frames leave less stack for them.
const LANE_WORDS: usize = if cfg!(optimized) { 4 } else { 2 };
const LANES: usize = 64 * LANE_WORDS;

#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(optimized, repr(align(32)))]
struct Lanes([u64; LANE_WORDS]);

macro_rules! operators {
    ($($operator:ident $method:ident $assign:tt),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn $method(mut self, other: Self) -> Self {
                let mut word = 0;
                while word < LANE_WORDS {
                    self.0[word] $assign other.0[word];
                    word += 1;
                }
                self
            }
        }
    )*};
}
operators!(BitAnd bitand &=, BitOr bitor |=, BitXor bitxor ^=);

impl BitOrAssign for Lanes {
    #[cfg_attr(optimized, inline(always))]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Lanes {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; LANE_WORDS])
    }
}

impl Lanes {
    const NONE: Self = Self([0; LANE_WORDS]);

    #[cfg_attr(optimized, inline(always))]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Those of `marks` whose places in the list are set here.
    #[cfg_attr(optimized, inline(always))]
    fn among(self, marks: &[Mark]) -> impl Iterator<Item = Mark> {
        let mut set = Set::<Number>::EMPTY;
        set.0[..LANE_WORDS].copy_from_slice(&self.0);
        iter::from_fn(move || marks.get(set.pop_first()?.index()).copied())
    }
}

/// The lanes in which a mark is on, and those in which it is off.
#[derive(Clone, Copy, Default)]
struct State {
    on: Lanes,
    off: Lanes,
}

/// A mark's place among those that have a rival.
#[derive(Clone, Copy)]
struct Number(u16);

impl Numbered for Number {
    fn index(self) -> usize {
        self.0.into()
    }

    fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

/// A choice that has several options.
struct Group {
    choice: Choice,
    members: [Number; 9],
    len: u8,
    /// So many of its first members can be turned on. Under static rules, that takes a strong link.
    active: u8,
}

impl Group {
    #[cfg_attr(optimized, inline(always))]
    fn first(&self, count: u8) -> &[Number] {
        &self.members[..count.into()]
    }
}

/// The marks that have a rival, and the choices among them.
struct Web {
    /// These go digit by digit, and then come those that have a rival only in their cell.
    marks: Vec<Mark, MARKS>,
    numbers: [Option<Number>; MARKS],
    groups: Vec<Group, { 4 * 81 }>,
    /// The ends of the runs of marks that are supposed together. No house has its places in two of them.
    batch_ends: Vec<usize, 10>,
}

impl Web {
    const EMPTY: Self = Self {
        marks: Vec::new(),
        numbers: [None; MARKS],
        groups: Vec::new(),
        batch_ends: Vec::new(),
    };

    #[cfg_attr(optimized, inline(always))]
    fn fill(&mut self, options: &Options, rules: Rules) {
        let add = |web: &mut Self, choice| {
            if options.of(choice).has_several() {
                web.add(choice, options);
            }
        };
        let mut ends = [0; 10];
        for (digit, end) in (0..9).zip(&mut ends) {
            for kind in Kind::HOUSES {
                (0..9).for_each(|house| add(self, Choice::at(kind, house, digit)));
            }
            *end = self.marks.len();
        }
        if rules.in_cells {
            Choice::all(Kind::Cell).for_each(|cell| add(self, cell));
        }
        ends[9] = self.marks.len();
        let mut start = 0;
        while let Some(&end) = ends.iter().rfind(|&&end| start < end && end <= start + LANES) {
            _ = self.batch_ends.push(end);
            start = end;
        }
        if !rules.is_dynamic {
            self.put_linked_members_first();
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn add(&mut self, choice: Choice, options: &Options) {
        let (mut members, mut len) = ([Number(0); 9], 0);
        for (member, mark) in members.iter_mut().zip(options.marks_of(choice)) {
            *member = *self.numbers[mark.index()].get_or_insert_with(|| {
                _ = self.marks.push(mark);
                Number::from_index(self.marks.len() - 1)
            });
            len += 1;
        }
        _ = self.groups.push(Group { choice, members, len, active: len });
    }

    /// A cycle removes a `mark` that sees one of its marks that are on, and one that is off. All the facts
    /// of a cycle follow from each other, so they hold in the same lanes.
    #[cfg_attr(optimized, inline(always))]
    fn note_cycles_that_remove(
        &self,
        mark: Mark,
        options: &Options,
        states: &[State],
        looped: &mut Set<Mark>,
    ) {
        let mut rivals = Vec::<(Mark, &State), 24>::new();
        for kind in Kind::HOUSES {
            for rival in options.marks_of(mark.choice(kind)).filter(|&it| it != mark) {
                rivals.extend(self.numbers[rival.index()].map(|it| (rival, &states[it.index()])));
            }
        }
        for &(rival, &State { on, .. }) in &rivals {
            if !looped.contains(rival) && rivals.iter().any(|(_, it)| (it.off ^ on).is_empty()) {
                let alike =
                    states.iter().zip(&self.marks).filter(|(it, _)| (it.on ^ on).is_empty());
                looped.extend(alike.map(|(_, &mark)| mark));
            }
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn put_linked_members_first(&mut self) {
        let (mut linked, pairs) = (Set::EMPTY, self.groups.iter().filter(|group| group.len == 2));
        pairs.for_each(|pair| linked.extend(pair.first(2).iter().copied()));
        for group in &mut self.groups {
            group.active = 0;
            for index in 0..group.len.into() {
                group.members.swap(index, group.active.into());
                group.active += u8::from(linked.contains(group.members[usize::from(group.active)]));
            }
        }
    }
}

impl Survey {
    /// Surveys the chains of these `rules`.
    pub(super) fn flat(options: &Options, rules: Rules) -> Self {
        Self::within(options, rules, None)
    }

    /// The same, but with a `size`, it refutes only the marks that plain chains of so many facts deny.
    pub(super) fn within(options: &Options, rules: Rules, size: Option<usize>) -> Self {
        with_wide_vectors(
            #[cfg_attr(optimized, inline(always))]
            || survey(options, rules, size),
        )
    }
}

/// A set of numbered marks, in pieces that each fit a vector.
type Marks = [Lanes; MARKS.div_ceil(LANES)];

#[cfg_attr(optimized, inline(always))]
fn survey(options: &Options, rules: Rules, size: Option<usize>) -> Survey {
    let web = &mut { Web::EMPTY };
    web.fill(options, rules);
    let (marks, has_cases) = (&web.marks, rules.in_cells && !rules.is_plain);
    let (mut survey, mut first) = (Survey::NOTHING, 0);
    let mut agreement = Agreement::NONE;
    let states = &mut const { List::<State, { MARKS.next_multiple_of(LANES) }>::new() };
    for &end in &web.batch_ends {
        states.clear();
        // The search for cases works on whole squares of marks and lanes.
        let len = if has_cases { marks.len().next_multiple_of(LANES) } else { marks.len() };
        states.extend(iter::repeat_n(State::default(), len));
        for (lane, state) in states[first..end].iter_mut().enumerate() {
            state.on.0[lane / 64] = 1 << (lane % 64);
        }
        let refuted = match size {
            Some(size) => go_halfway(&web.groups, states, size),
            None => settle(&web.groups, &mut states[..marks.len()], rules),
        };
        for mark in refuted.among(&marks[first..end]) {
            survey.refuted.insert(mark);
            if rules.is_plain && size.is_none() {
                web.note_cycles_that_remove(mark, options, states, &mut survey.looped);
            }
        }
        if has_cases {
            // A refuted option agrees with anything.
            states[..marks.len()].iter_mut().for_each(|state| state.off |= refuted);
            for (piece, states) in states.as_chunks_mut().0.iter_mut().enumerate() {
                agreement.add(&web.groups, first..end, piece, states);
            }
        }
        first = end;
    }
    if has_cases {
        agreement.finish(&web.groups, marks.len().div_ceil(LANES));
    }
    (survey.agreeing, survey.removed) = (agreement.choices, survey.refuted);
    for (agreed, marks) in agreement.marks.iter().zip(marks.chunks(LANES)) {
        survey.removed.extend(agreed.among(marks));
    }
    survey
}

/// Finds the choices whose options all turn off some one mark.
struct Agreement {
    choices: Set<Choice>,
    /// The marks that they turn off.
    marks: Marks,
    /// For each cell, the marks that some option leaves. A cell's options may be in several batches.
    spared: [Marks; 81],
}

impl Agreement {
    const NONE: Self = {
        let none = [Lanes::NONE; _];
        Self { choices: Set::EMPTY, marks: none, spared: [none; 81] }
    };

    /// Takes in what the suppositions of a `batch` do to one `piece` of the marks, which has these `states`.
    #[cfg_attr(optimized, inline(always))]
    fn add(
        &mut self,
        groups: &[Group],
        batch: Range<usize>,
        piece: usize,
        states: &mut [State; LANES],
    ) {
        transpose_off(states);
        let denials = &states[..batch.len()];
        for group in groups {
            let lanes =
                group.first(group.len).iter().map(|it| it.index().wrapping_sub(batch.start));
            let denied = lanes.filter_map(|lane| Some(denials.get(lane)?.off));
            match (denied.reduce(BitAnd::bitand), self.spared.get_mut(group.choice.index())) {
                (Some(common), Some(in_cell)) => in_cell[piece] |= !common,
                (Some(common), None) => self.note(group.choice, piece, common),
                (None, _) => {}
            }
        }
    }

    /// Takes in the cells, once every batch has been added.
    #[cfg_attr(optimized, inline(always))]
    fn finish(&mut self, groups: &[Group], pieces: usize) {
        for cell in groups.iter().map(|group| group.choice).filter(|it| it.kind == Kind::Cell) {
            (0..pieces).for_each(|piece| self.note(cell, piece, !self.spared[cell.index()][piece]));
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn note(&mut self, choice: Choice, piece: usize, common: Lanes) {
        if !common.is_empty() {
            self.choices.insert(choice);
            self.marks[piece] |= common;
        }
    }
}

/// Applies the rules until nothing changes, and gives the lanes that have a contradiction.
#[cfg_attr(optimized, inline(always))]
fn settle(groups: &[Group], states: &mut [State], rules: Rules) -> Lanes {
    deny_passive(groups, states);
    loop {
        let mut changed = Lanes::NONE;
        for group in groups.iter().filter(|group| group.active > 1) {
            let members = group.first(group.active);
            let can_force = rules.is_dynamic || group.len == 2;
            // With a known length, the lanes of the members stay in registers.
            changed |= match *members {
                [a, b] => visit(&[a, b], states, can_force),
                [a, b, c] => visit(&[a, b, c], states, can_force),
                [a, b, c, d] => visit(&[a, b, c, d], states, can_force),
                _ => visit(members, states, can_force),
            };
        }
        // Only a plain chain goes on after a contradiction.
        if (if rules.is_plain { changed } else { changed & !refuted(states) }).is_empty() {
            deny_passive(groups, states);
            return refuted(states);
        }
    }
}

/// Follows half of each plain chain of `size` facts, a link at a time. If a chain denies its start, its
/// halves clash. Gives the lanes in which they do.
#[cfg_attr(optimized, inline(always))]
fn go_halfway(groups: &[Group], states: &mut [State], size: usize) -> Lanes {
    for link in 0..size / 2 {
        for group in groups {
            match (link % 2 == 1, group.first(group.len)) {
                (true, &[a, b]) => {
                    let (a, b) = (a.index(), b.index());
                    (states[a].on, states[b].on) =
                        (states[a].on | states[b].off, states[b].on | states[a].off);
                }
                (true, _) => {}
                (false, members) => _ = visit(members, states, false),
            }
        }
    }
    refuted(states)
}

#[cfg_attr(optimized, inline(always))]
fn refuted(states: &[State]) -> Lanes {
    states.iter().fold(Lanes::NONE, |any, state| any | state.on & state.off)
}

/// A mark that cannot be turned on matters only as a supposition, and as a last consequence.
#[cfg_attr(optimized, inline(always))]
fn deny_passive(groups: &[Group], states: &mut [State]) {
    for group in groups.iter().filter(|group| group.active < group.len) {
        visit(group.first(group.len), states, false);
    }
}

/// Turns each of the `members` off where another is on, and if the choice `can_force`, on where all the
/// others are off. Gives the lanes that changed.
#[cfg_attr(optimized, inline(always))]
fn visit(members: &[Number], states: &mut [State], can_force: bool) -> Lanes {
    let [mut one_on, mut two_on, mut one_left, mut changed] = [Lanes::NONE; 4];
    let mut two_left = if can_force { Lanes::NONE } else { !Lanes::NONE };
    for member in members {
        let State { on, off } = states[member.index()];
        (one_on, two_on) = (one_on | on, two_on | one_on & on);
        (one_left, two_left) = (one_left | !off, two_left | one_left & !off);
    }
    for member in members {
        let State { on, off } = &mut states[member.index()];
        let (has_rival_on, has_rival_left) = (two_on | one_on & !*on, two_left | one_left & *off);
        changed |= has_rival_on & !*off | !has_rival_left & !*on;
        (*on, *off) = (*on | !has_rival_left, *off | has_rival_on);
    }
    changed
}

/// Turns the lanes in which each mark is off into the marks that are off in each lane. That mirrors a
/// square of bits, by swapping ever smaller squares within it.
#[cfg_attr(optimized, inline(always))]
fn transpose_off(rows: &mut [State; LANES]) {
    let blocks = rows.as_chunks_mut::<64>().0;
    for (block, word) in (0..LANE_WORDS).flat_map(|block| (0..block).map(move |word| (block, word)))
    {
        let Ok([lower, upper]) = blocks.get_disjoint_mut([block, word]) else { continue };
        for (lower, upper) in lower.iter_mut().zip(upper) {
            mem::swap(&mut lower.off.0[word], &mut upper.off.0[block]);
        }
    }
    let (mut side, mut mask) = (32, u64::from(u32::MAX));
    while side > 0 {
        for pair in rows.chunks_exact_mut(2 * side) {
            let (upper, lower) = pair.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for (upper, lower) in upper.off.0.iter_mut().zip(&mut lower.off.0) {
                    let difference = (*upper >> side ^ *lower) & mask;
                    (*upper, *lower) = (*upper ^ difference << side, *lower ^ difference);
                }
            }
        }
        side /= 2;
        mask ^= mask << side;
    }
}
