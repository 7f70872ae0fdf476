//! What follows from supposing one mark, nearest consequences first.

use core::ops::ControlFlow;

use super::choices::{Choice, Mark, OptionMasks};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::deduction::{CONTINUE, Flow};
use crate::logic::mark_set::MarkSet;
use crate::logic::{Technique, Technique::*};

/// Which inferences a technique may make.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    /// A cell that holds a digit holds no other, and one with one digit left holds that.
    in_cells: bool,
    /// A digit with one place left in a house is there.
    last_places: bool,
    /// A mark that is found wrong stays removed, so that a fact may rest on several earlier ones.
    pub(super) is_dynamic: bool,
}

impl Rules {
    pub(super) const fn of(technique: Technique) -> Self {
        Self {
            in_cells: !matches!(technique, XCycle | XChain | Nishio),
            last_places: !matches!(technique, XyCycle),
            is_dynamic: matches!(technique, Nishio | DynamicForcingChains),
        }
    }
}

/// That a mark is right, or that it is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub(super) mark: Mark,
    pub(super) holds: bool,
}

/// A fact on the trail, and how it came there.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "none"), repr(align(8)))]
pub(super) struct Entry {
    cell: Cell,
    /// `None` only in [`Entry::UNUSED`].
    digit: Option<Digit>,
    holds: bool,
    /// The house in which it was forced, or `None` for its own cell.
    pub(super) house: Option<House>,
    /// The entry that forced it.
    pub(super) parent: u8,
    /// The number of facts from the supposition to this one, both included.
    pub(super) depth: u8,
}

impl Entry {
    /// All zero bytes, so that a trail is filled in place, with no copy on the stack.
    const UNUSED: Self = Self {
        cell: Cell::R1C1,
        digit: None,
        holds: false,
        house: Some(House::Row1),
        parent: 0,
        depth: 0,
    };

    const fn new(Fact { mark, holds }: Fact, house: Option<House>, parent: u8, depth: u8) -> Self {
        Self { cell: mark.cell, digit: Some(mark.digit), holds, house, parent, depth }
    }

    #[inline]
    pub(super) fn fact(&self) -> Fact {
        let mark = Mark { cell: self.cell, digit: self.digit.unwrap_or(Digit::D1) };
        Fact { mark, holds: self.holds }
    }
}

/// Some of a trail's entries.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Proof([u32; 8]);

impl Proof {
    fn insert(&mut self, index: u8) {
        self.0[usize::from(index >> 5)] |= 1 << (index & 31);
    }

    pub(super) fn pop_first(&mut self) -> Option<u8> {
        let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let index = word as u32 * 32 + bits.trailing_zeros();
        *bits &= *bits - 1;
        Some(index as u8)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        core::iter::from_fn(move || self.pop_first())
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    const fn contains(&self, index: u8) -> bool {
        self.0[(index >> 5) as usize] >> (index & 31) & 1 == 1
    }
}

/// A breadth-first search of consequences, which stops at a contradiction or after 255 facts.
#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub(super) rules: Rules,
    /// The options before any supposition.
    pub(super) options: OptionMasks,
    /// The options that the facts so far have left, under dynamic rules.
    left: OptionMasks,
    entries: [Entry; 256],
    len: u8,
    /// The index of each mark's entry. It counts only if that entry names the mark, so it need
    /// never be cleared.
    index: [[u8; 9]; 81],
    /// An entry, and the later one that denies it.
    contradiction: Option<[u8; 2]>,
}

impl Trail {
    /// A trail with no marks, until they are [loaded](Self::load) in place to save stack.
    #[inline(always)]
    pub(super) const fn new(technique: Technique) -> Self {
        const BLANK: Trail = Trail {
            rules: Rules { in_cells: false, last_places: false, is_dynamic: false },
            options: OptionMasks::NONE,
            left: OptionMasks::NONE,
            entries: [Entry::UNUSED; 256],
            len: 0,
            index: [[0; 9]; 81],
            contradiction: None,
        };
        let mut trail = BLANK;
        trail.rules = Rules::of(technique);
        trail
    }

    pub(super) fn load(&mut self, places: &MarkSet) {
        self.options.add(places);
    }

    /// Supposes `start`, and follows that to facts of at most `depth`. Tells whether those are all.
    ///
    /// With a `gate`, the supposition itself denies only the other marks of that choice. A greater
    /// depth never changes the facts that a lesser one finds, so a proof can be found again.
    pub(super) fn follow(&mut self, start: Mark, gate: Option<Choice>, depth: usize) -> bool {
        (self.len, self.contradiction) = (0, None);
        if self.rules.is_dynamic {
            self.left.clone_from(&self.options);
        }
        let fact = Fact { mark: start, holds: true };
        let mut flow = self.push(Entry::new(fact, None, 0, 1));
        let mut next = 0;
        if let Some(gate) =
            gate.and_then(|gate| start.choices().into_iter().find(|&(choice, _)| choice == gate))
        {
            flow = self.deny_rivals(0, gate);
            next = 1;
        }
        while flow.is_continue() && next < self.len && usize::from(self.entry(next).depth) < depth {
            let Fact { mark, holds } = self.entry(next).fact();
            flow = if holds { self.after_right(next, mark) } else { self.after_wrong(next, mark) };
            next += 1;
        }
        flow.is_continue() && next == self.len
    }

    fn after_right(&mut self, parent: u8, mark: Mark) -> Flow {
        let [in_cell, in_box, in_row, in_column] = mark.choices();
        // An XY-cycle enters a cell by one digit and leaves it by the other, never the reverse.
        if self.rules.in_cells && self.rules.last_places {
            self.deny_rivals(parent, in_cell)?;
        }
        self.deny_rivals(parent, in_box)?;
        self.deny_rivals(parent, in_row)?;
        self.deny_rivals(parent, in_column)
    }

    #[inline(always)]
    fn deny_rivals(&mut self, parent: u8, (choice, own): (Choice, u16)) -> Flow {
        let options = if self.rules.is_dynamic { &self.left } else { &self.options };
        for rival in choice.marks(options.of(choice) & !own) {
            self.infer(parent, choice, Fact { mark: rival, holds: false })?;
        }
        CONTINUE
    }

    fn after_wrong(&mut self, parent: u8, mark: Mark) -> Flow {
        let [in_cell, in_box, in_row, in_column] = mark.choices();
        if self.rules.in_cells {
            self.take_last(parent, in_cell)?;
        }
        if self.rules.last_places {
            self.take_last(parent, in_box)?;
            self.take_last(parent, in_row)?;
            self.take_last(parent, in_column)?;
        }
        CONTINUE
    }

    #[inline(always)]
    fn take_last(&mut self, parent: u8, (choice, denied): (Choice, u16)) -> Flow {
        let left = if self.rules.is_dynamic {
            self.left.remove(choice, denied)
        } else {
            self.options.of(choice) & !denied
        };
        if left & left.wrapping_sub(1) != 0 {
            return CONTINUE;
        }
        let Some(mark) = choice.first(left) else { return CONTINUE };
        self.infer(parent, choice, Fact { mark, holds: true })
    }

    #[inline(always)]
    fn infer(&mut self, parent: u8, choice: Choice, fact: Fact) -> Flow {
        let known = self.find(fact.mark);
        if known.is_some_and(|index| index == 0 || self.entry(index).fact().holds == fact.holds) {
            return CONTINUE;
        }
        let depth = self.entry(parent).depth.saturating_add(1);
        let entry = Entry::new(fact, choice.house(), parent, depth);
        let Some(denied) = known else { return self.push(entry) };
        self.entries[usize::from(self.len)] = entry;
        self.contradiction = Some([denied, self.len]);
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Flow {
        let Some(len) = self.len.checked_add(1) else { return ControlFlow::Break(()) };
        let Mark { cell, digit } = entry.fact().mark;
        if let Some(index) =
            self.index.get_mut(cell.index()).and_then(|row| row.get_mut(digit.index()))
        {
            *index = self.len;
        }
        self.entries[usize::from(self.len)] = entry;
        self.len = len;
        CONTINUE
    }

    #[inline(always)]
    fn find(&self, mark: Mark) -> Option<u8> {
        let index = *self.index.get(mark.cell.index())?.get(mark.digit.index())?;
        (index < self.len && self.entry(index).fact().mark == mark).then_some(index)
    }

    #[inline(always)]
    pub(super) const fn entry(&self, index: u8) -> &Entry {
        &self.entries[index as usize]
    }

    /// The facts found, except one that contradicts another.
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().take(self.len.into())
    }

    /// Where `fact` is on the trail.
    pub(super) fn position(&self, fact: Fact) -> Option<u8> {
        self.find(fact.mark).filter(|&index| self.entry(index).fact() == fact)
    }

    pub(super) const fn contradiction(&self) -> Option<[u8; 2]> {
        self.contradiction
    }

    /// The entries at `ends`, and all that they rest on.
    pub(super) fn proof(&self, ends: &[u8]) -> Proof {
        let mut proof = Proof::default();
        ends.iter().for_each(|&end| proof.insert(end));
        // An entry rests only on earlier ones, so one pass backwards finds them all.
        for index in (1..=ends.iter().copied().max().unwrap_or(0)).rev() {
            if !proof.contains(index) {
                continue;
            }
            let entry @ &Entry { house, parent, .. } = self.entry(index);
            let Fact { mark, holds } = entry.fact();
            proof.insert(parent);
            if holds && self.rules.is_dynamic {
                let choice = Choice::new(mark, house);
                let rivals = choice.marks(self.options.of(choice)).filter(|&rival| rival != mark);
                rivals.filter_map(|rival| self.find(rival)).for_each(|rival| proof.insert(rival));
            }
        }
        proof
    }

    /// The digits and the cells of the marks in `proof`.
    pub(super) fn extent(&self, proof: Proof) -> (DigitSet, CellSet) {
        let marks = proof.iter().map(|index| self.entry(index).fact().mark);
        marks.map(|mark| (mark.digit, mark.cell)).unzip()
    }
}
