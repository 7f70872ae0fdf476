//! Remembers how many solutions the open cells of some marks had.
//!
//! Different guesses often leave the same candidates in the same open cells, as the two ways to fill a
//! unique rectangle do. Such marks have equally many solutions.

use crate::solve::backend::{Lanes, Slot};
use crate::solve::marks::Marks;
use crate::solve::place::Band;

/// These take 40 KiB of stack. Twice as many would gain little.
const ENTRIES: usize = 128;

pub(super) struct Memo([Option<Entry>; ENTRIES]);

struct Entry {
    /// The marks, with none in the solved cells.
    open: Marks,
    solutions: u64,
}

pub(super) enum Lookup {
    /// The number of solutions.
    Known(u64),
    Unknown(Address),
}

/// Where a [`Memo`] keeps the entry of some marks.
#[derive(Clone, Copy)]
pub(super) struct Address(u8);

impl Memo {
    pub(super) const EMPTY: Self = Self([const { None }; ENTRIES]);

    /// The `marks` must be stable.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn look_up<L: Lanes>(&self, marks: &Marks) -> Lookup {
        let (mut cells, mut sum) = ([L::splat(0); 9], L::splat(0));
        for_each_slot!(|slot| {
            cells[slot] = open_cells::<L>(marks, slot);
            sum = sum + sum + cells[slot];
        });
        let mut stored = Slot::ZERO;
        sum.store(&mut stored, Band::Top);
        let address = Address(stored.hash());
        let Some(entry) = &self.0[address.index()] else { return Lookup::Unknown(address) };
        let mut changes = L::splat(0);
        for_each_slot!(|slot| {
            changes = changes | (cells[slot] ^ L::load(&entry.open.slots()[slot], Band::Top));
        });
        if changes.is_zero() { Lookup::Known(entry.solutions) } else { Lookup::Unknown(address) }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn store<L: Lanes>(&mut self, address: Address, marks: &Marks, solutions: u64) {
        let entry = self.0[address.index()].insert(Entry { open: Marks::ZERO, solutions });
        for_each_slot!(|slot| {
            entry.open.store(slot / 3, slot % 3, Band::Top, open_cells::<L>(marks, slot));
        });
    }
}

impl Address {
    const fn index(self) -> usize {
        self.0 as usize % ENTRIES
    }
}

#[cfg_attr(optimized, inline(always))]
fn open_cells<L: Lanes>(marks: &Marks, slot: usize) -> L {
    let cells = L::load(&marks.slots()[slot], Band::Top);
    cells.without(cells.if_single())
}
