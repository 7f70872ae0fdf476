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
#[derive(Default)]
struct Web {
    marks: Vec<Mark, MARKS>,
    groups: Vec<Group, { 4 * 81 }>,
}

impl Web {
    #[inline(always)]
    fn fill(&mut self, options: &Options, rules: Rules) {
        let (mut numbers, mut linked) = ([None; MARKS], Set::EMPTY);
        for &kind in Kind::ALL.iter().skip(usize::from(!rules.in_cells)) {
            for choice in Choice::all(kind).filter(|&choice| options.of(choice).has_several()) {
                let (mut members, mut len) = ([Number(0); 9], 0);
                for (member, mark) in members.iter_mut().zip(options.marks_of(choice)) {
                    *member = *numbers[mark.index()].get_or_insert_with(|| {
                        _ = self.marks.push(mark);
                        Number::from_index(self.marks.len() - 1)
                    });
                    len += 1;
                }
                linked.extend(members.into_iter().take(if len == 2 { 2 } else { 0 }));
                _ = self.groups.push(Group { choice, members, len, active: len });
            }
        }
        for group in self.groups.iter_mut().take_while(|_| !rules.is_dynamic) {
            group.active = 0;
            for index in 0..group.len {
                group.members.swap(index, group.active);
                group.active += usize::from(linked.contains(group.members[group.active]));
            }
        }
    }
}

impl Survey {
    /// Surveys the chains of these `rules`.
    pub(super) fn flat(options: &Options, rules: Rules) -> Self {
        with_wide_vectors(
            #[inline(always)]
            || survey(options, rules),
        )
    }
}

#[inline(always)]
fn survey(options: &Options, rules: Rules) -> Survey {
    let mut web = Web::default();
    web.fill(options, rules);
    let Web { marks, groups } = &web;
    let (mut survey, mut denials) = (Survey::NOTHING, Vec::<Set<Number>, MARKS>::new());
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
    let mut agreed = Set::EMPTY;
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
    survey.removed = survey.refuted;
    survey.removed.extend(agreed.iter().filter_map(|number| marks.get(number.index()).copied()));
    survey
}

/// Applies the rules until nothing changes, and gives the lanes that have a contradiction.
#[inline(always)]
fn settle(groups: &[Group], states: &mut [State], rules: Rules) -> Lanes {
    deny_passive(groups, states);
    loop {
        let mut changed = Lanes::NONE;
        for group in groups.iter().filter(|group| group.active > 1) {
            let members = &group.members[..group.active];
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

#[inline(always)]
fn refuted(states: &[State]) -> Lanes {
    states.iter().fold(Lanes::NONE, |any, state| any | state.on & state.off)
}

/// A mark that cannot be turned on matters only as a supposition, and as a last consequence.
#[inline(always)]
fn deny_passive(groups: &[Group], states: &mut [State]) {
    for group in groups.iter().filter(|group| group.active < group.len) {
        visit(&group.members[..group.len], states, false);
    }
}

/// Turns each of the `members` off where another is on, and if the choice `can_force`, on where all the
/// others are off. Gives the lanes that changed.
#[inline(always)]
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
