//! The survey of a level without inner steps, which follows 256 suppositions at once.
//!
//! Each supposition has a lane: one bit in each mark's `on` and `off`. A visit to a choice applies the
//! rules in every lane, and the choices are visited until nothing changes.

use core::array;
use core::ops::{BitAnd, BitOr, BitOrAssign, Not};

use heapless::Vec;

use super::choices::{Choice, Kind, Options};
use super::marks::{MARKS, Mark, Numbered, Set};
use super::survey::Survey;
use super::trail::Rules;
use crate::logic::HAS_ROOM;
use crate::solve::with_wide_vectors;

const LANE_WORDS: usize = 4;
const LANES: usize = 64 * LANE_WORDS;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
struct Lanes([u64; LANE_WORDS]);

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}
operators!(BitAnd bitand, BitOr bitor);

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl Lanes {
    const NONE: Self = Self([0; LANE_WORDS]);

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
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
    len: usize,
    /// So many of its first members can be turned on. Under static rules, that takes a strong link.
    active: usize,
}

/// The marks that have a rival, and the choices among them.
struct Web {
    marks: Vec<Mark, MARKS>,
    groups: Vec<Group, { 4 * 81 }>,
}

impl Web {
    #[inline(always)]
    fn new(options: &Options, rules: Rules) -> Self {
        let mut web = Self { marks: Vec::new(), groups: Vec::new() };
        let (mut numbers, mut linked) = ([Number(0); MARKS], Set::EMPTY);
        for mark in options.marks() {
            if Kind::ALL.iter().any(|&kind| options.of(mark.choice(kind)).has_several()) {
                numbers[mark.index()] = Number::from_index(web.marks.len());
                _ = web.marks.push(mark);
            }
        }
        let choices = || Choice::all().filter(|choice| rules.in_cells || choice.kind != Kind::Cell);
        for pair in choices().filter(|&choice| options.of(choice).is_pair()) {
            linked.extend(options.marks_of(pair));
        }
        for choice in choices().filter(|&choice| options.of(choice).has_several()) {
            let (mut members, mut len, mut active) = ([Number(0); 9], 0, 0);
            for mark in options.marks_of(choice) {
                members[len] = numbers[mark.index()];
                members.swap(len, active);
                (len, active) =
                    (len + 1, active + usize::from(rules.is_dynamic || linked.contains(mark)));
            }
            _ = web.groups.push(Group { choice, members, len, active });
        }
        web
    }
}

impl Survey {
    /// Surveys the chains of these `rules`, and gives the marks that they may remove.
    #[cfg_attr(target_os = "none", inline(always))]
    pub(super) fn flat(options: &Options, rules: Rules) -> (Self, Set<Mark>) {
        if !HAS_ROOM {
            return (Self::EMPTY, Set::FULL);
        }
        with_wide_vectors(
            #[inline(always)]
            || survey(options, rules),
        )
    }
}

#[inline(always)]
fn survey(options: &Options, rules: Rules) -> (Survey, Set<Mark>) {
    let Web { marks, groups } = &Web::new(options, rules);
    let (mut survey, mut denials) = (Survey::EMPTY, Vec::<Set<Number>, MARKS>::new());
    let has_cases = rules.in_cells && !rules.is_plain;
    for first in (0..marks.len()).step_by(LANES) {
        let mut states = Vec::<State, MARKS>::new();
        _ = states.resize_default(marks.len());
        for (lane, state) in states[first..].iter_mut().take(LANES).enumerate() {
            state.on.0[lane / 64] = 1 << (lane % 64);
        }
        let refuted = settle(groups, &mut states, rules);
        let torn = states.iter().zip(marks).filter(|(state, _)| !(state.on & state.off).is_empty());
        survey.torn.extend(torn.map(|(_, &mark)| mark));
        for (lane, &mark) in marks[first..].iter().take(LANES).enumerate() {
            if refuted.0[lane / 64] >> (lane % 64) & 1 == 1 {
                survey.refuted.insert(mark);
            }
        }
        if has_cases {
            _ = denials.resize(marks.len().min(first + LANES), Set::EMPTY);
            read_lanes(&states, &mut denials[first..]);
        }
    }
    let (mut removed, mut agreed) = (survey.refuted, Set::EMPTY);
    for group in groups.iter().filter(|_| has_cases) {
        let mut common = Set::FULL;
        let possible = group.members[..group.len]
            .iter()
            .filter(|it| !survey.refuted.contains(marks[it.index()]));
        possible.for_each(|member| common &= &denials[member.index()]);
        if !common.is_empty() {
            survey.agreeing.insert(group.choice);
            agreed |= &common;
        }
    }
    removed.extend(agreed.iter().filter_map(|number| marks.get(number.index()).copied()));
    (survey, removed)
}

/// Applies the rules until nothing changes, and gives the lanes that have a contradiction.
#[inline(always)]
fn settle(groups: &[Group], states: &mut [State], rules: Rules) -> Lanes {
    deny_passive(groups, states);
    loop {
        let mut changed = Lanes::NONE;
        for group in groups.iter().filter(|group| group.active > 1) {
            let members = &group.members[..group.active];
            if rules.is_dynamic || group.len == 2 {
                changed |= force(members, states);
            }
            changed |= deny(members, states);
        }
        // Only a plain chain goes on after a contradiction.
        if (if rules.is_plain { changed } else { changed & !refuted(states) }).is_empty() {
            deny_passive(groups, states);
            return refuted(states);
        }
    }
}

#[inline(always)]
fn refuted(states: &[State]) -> Lanes {
    states.iter().fold(Lanes::NONE, |any, state| any | state.on & state.off)
}

/// A mark that cannot be turned on matters only as a supposition, and as a last consequence.
#[inline(always)]
fn deny_passive(groups: &[Group], states: &mut [State]) {
    for group in groups.iter().filter(|group| group.active < group.len) {
        deny(&group.members[..group.len], states);
    }
}

/// Turns each of the `members` on where all the others are off. Gives the lanes that changed.
#[inline(always)]
fn force(members: &[Number], states: &mut [State]) -> Lanes {
    let [mut one_left, mut two_left, mut changed] = [Lanes::NONE; 3];
    for member in members {
        let left = !states[member.index()].off;
        (one_left, two_left) = (one_left | left, two_left | one_left & left);
    }
    for member in members {
        let State { on, off } = &mut states[member.index()];
        let is_last = !(two_left | one_left & *off);
        changed |= is_last & !*on;
        *on |= is_last;
    }
    changed
}

/// Turns each of the `members` off where another is on. Gives the lanes that changed.
#[inline(always)]
fn deny(members: &[Number], states: &mut [State]) -> Lanes {
    let [mut one_on, mut two_on, mut changed] = [Lanes::NONE; 3];
    for member in members {
        let on = states[member.index()].on;
        (one_on, two_on) = (one_on | on, two_on | one_on & on);
    }
    for member in members {
        let State { on, off } = &mut states[member.index()];
        let has_rival_on = two_on | one_on & !*on;
        changed |= has_rival_on & !*off;
        *off |= has_rival_on;
    }
    changed
}

/// Writes for each lane the marks that are off in it.
#[inline(always)]
fn read_lanes(states: &[State], denials: &mut [Set<Number>]) {
    for (word, states) in states.chunks(64).enumerate() {
        let mut block = [Lanes::NONE; 64];
        block.iter_mut().zip(states).for_each(|(row, state)| *row = state.off);
        transpose(&mut block);
        for (lane, denied) in denials.iter_mut().enumerate() {
            denied.0[word] = block[lane % 64].0[lane / 64 % LANE_WORDS];
        }
    }
}

/// Mirrors each of the squares of 64 by 64 bits that stand side by side, by swapping ever smaller ones.
#[inline(always)]
fn transpose(rows: &mut [Lanes; 64]) {
    let (mut side, mut mask) = (32, u64::from(u32::MAX));
    while side > 0 {
        for pair in rows.chunks_exact_mut(2 * side) {
            let (upper, lower) = pair.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                    let difference = (*upper >> side ^ *lower) & mask;
                    (*upper, *lower) = (*upper ^ difference << side, *lower ^ difference);
                }
            }
        }
        side /= 2;
        mask ^= mask << side;
    }
}
