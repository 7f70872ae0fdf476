//! Keeps trails, so that a search need not follow a supposition again for each of its choices.

use core::num::Saturating;

use super::marks::{Fact, MARKS};
#[cfg(feature = "std")]
use super::marks::{Mark, Numbered};

/// A list with room for an item for each mark. It is on the heap if there is one.
#[cfg(feature = "std")]
pub(super) type List<T, const CAPACITY: usize = MARKS> = std::vec::Vec<T>;
#[cfg(not(feature = "std"))]
pub(super) type List<T, const CAPACITY: usize = MARKS> = heapless::Vec<T, CAPACITY>;

/// The latest trail. With `std`, it may also keep that of each mark that is supposed on.
#[derive(Clone, Debug)]
pub(super) struct Cache<T> {
    pub(super) latest: T,
    latest_start: Option<Fact>,
    /// The units of budget that its trails have cost: one for each that was followed.
    pub(super) work: Saturating<u32>,
    #[cfg(feature = "std")]
    kept: Option<std::boxed::Box<Kept<T>>>,
}

impl<T: Clone> Cache<T> {
    /// A trail is large, so make a cache in a `const`, which is built in its place.
    pub(super) const fn new(empty: T) -> Self {
        Self {
            latest: empty,
            latest_start: None,
            work: Saturating(0),
            #[cfg(feature = "std")]
            kept: None,
        }
    }

    #[cfg(feature = "std")]
    pub(super) fn keep_many(&mut self) {
        let (trails, empty) = (List::new(), self.latest.clone());
        self.kept = Some(Kept { trails, empty, len: 0, places: [None; MARKS] }.into());
    }

    pub(super) fn clear(&mut self) {
        self.latest_start = None;
        #[cfg(feature = "std")]
        if let Some(kept) = &mut self.kept {
            (kept.len, kept.places) = (0, [None; MARKS]);
        }
    }

    /// The trail of `start`. If that is not here, `follow` must write it over an old one.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn get(&mut self, start: Fact, follow: impl FnOnce(&mut T)) -> &T {
        let follow = |trail: &mut T| {
            self.work += 1;
            follow(trail);
        };
        #[cfg(feature = "std")]
        if let Some(kept) = self.kept.as_mut().filter(|_| start.is_on()) {
            return kept.get(start.mark(), follow);
        }
        if self.latest_start.replace(start) != Some(start) {
            follow(&mut self.latest);
        }
        &self.latest
    }
}

#[cfg(feature = "std")]
#[derive(Clone, Debug)]
struct Kept<T> {
    /// Those from `len` on are out of date, and are kept to be written over.
    trails: List<T>,
    empty: T,
    len: u16,
    places: [Option<u16>; MARKS],
}

#[cfg(feature = "std")]
impl<T: Clone> Kept<T> {
    #[cfg_attr(optimized, inline(always))]
    fn get(&mut self, mark: Mark, follow: impl FnOnce(&mut T)) -> &T {
        let place = self.places[mark.index()].get_or_insert_with(|| {
            if usize::from(self.len) == self.trails.len() {
                self.trails.extend_from_slice(core::slice::from_ref(&self.empty));
            }
            follow(&mut self.trails[usize::from(self.len)]);
            self.len += 1;
            self.len - 1
        });
        &self.trails[usize::from(*place)]
    }
}
