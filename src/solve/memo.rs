//! Remembers how many solutions the open cells of some marks had.
//!
//! Different guesses often leave the same candidates in the same open cells, as the two ways to fill a
//! unique rectangle do. Such marks have equally many solutions.

use super::backend::{Lanes, Vector};
use super::marks::Marks;
use super::place::Band::Top;

/// These take up to 40 KiB of stack. Twice as many would gain little.
const ENTRIES: usize = 128;

pub(super) struct Memo {
    /// The index of the entry at each address. Entries are added as needed, since to clear them all is slow.
    indices: [u8; ENTRIES],
    /// The number of solutions at each address.
    solutions: [u64; ENTRIES],
    /// Marks that have none in their solved cells.
    entries: heapless::Vec<Marks, ENTRIES>,
}

/// Where a [`Memo`] keeps the entry of some marks.
#[derive(Clone, Copy)]
pub(super) struct Address(usize);

impl Memo {
    pub(super) const fn new() -> Self {
        Self { indices: [u8::MAX; ENTRIES], solutions: [0; ENTRIES], entries: heapless::Vec::new() }
    }

    /// The number of solutions of stable `marks`, or else the place for it.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn look_up<L: Lanes>(&self, marks: &Marks) -> Result<u64, Address> {
        let (mut sum, mut stored, mut changes) = (L::splat(0), Vector::ZERO, L::splat(0));
        for index in 0..L::VECTORS {
            sum = sum + sum + open_cells::<L>(marks, index);
        }
        sum.store(&mut stored, 0, Top);
        let address = Address(usize::from(stored.hash()) % ENTRIES);
        let open = self.entries.get(usize::from(self.indices[address.0])).ok_or(address)?;
        for index in 0..L::VECTORS {
            changes = changes | (open_cells::<L>(marks, index) ^ L::load(open, index, Top));
        }
        if changes.is_zero() { Ok(self.solutions[address.0]) } else { Err(address) }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn store<L: Lanes>(
        &mut self,
        Address(address): Address,
        marks: &Marks,
        solutions: u64,
    ) {
        if self.indices[address] == u8::MAX {
            self.indices[address] = self.entries.len() as u8;
            _ = self.entries.push(Marks::ZERO);
        }
        let open = &mut self.entries[usize::from(self.indices[address])];
        self.solutions[address] = solutions;
        for index in 0..L::VECTORS {
            open_cells::<L>(marks, index).store(open, index, Top);
        }
    }
}

#[cfg_attr(optimized, inline(always))]
fn open_cells<L: Lanes>(marks: &Marks, index: usize) -> L {
    let cells = L::load(marks, index, Top);
    cells.without(cells.if_single())
}
