//! Keeps trails, so that a search need not follow a supposition again for each of its choices.

use super::marks::Fact;

/// The latest trail. With `std`, it may also keep that of each mark that is supposed on.
#[derive(Clone, Debug)]
pub(super) struct Cache<T> {
    pub(super) latest: T,
    latest_start: Option<Fact>,
    #[cfg(feature = "std")]
    kept: Option<std::boxed::Box<kept::Kept<T>>>,
}

impl<T: Default> Cache<T> {
    // A trail is large, so it is built in its place.
    #[inline(always)]
    pub(super) fn small() -> Self {
        Self {
            latest: T::default(),
            latest_start: None,
            #[cfg(feature = "std")]
            kept: None,
        }
    }

    /// A cache that keeps many trails if there is a heap.
    #[inline(always)]
    pub(super) fn large() -> Self {
        #[cfg(feature = "std")]
        return Self { kept: Some(Default::default()), ..Self::small() };
        #[cfg(not(feature = "std"))]
        Self::small()
    }

    pub(super) fn clear(&mut self) {
        self.latest_start = None;
        #[cfg(feature = "std")]
        self.kept.iter_mut().for_each(|kept| kept.clear());
    }

    /// The trail of `start`. If that is not here, `follow` must write it over an old one.
    #[inline(always)]
    pub(super) fn get(&mut self, start: Fact, follow: impl FnOnce(&mut T)) -> &T {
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
mod kept {
    use std::vec::Vec;

    use crate::logic::chains::marks::{MARKS, Mark, Numbered};

    #[derive(Clone, Debug)]
    pub(super) struct Kept<T> {
        /// Those from `len` on are out of date, and are kept to be written over.
        trails: Vec<T>,
        len: u16,
        places: [Option<u16>; MARKS],
    }

    impl<T> Default for Kept<T> {
        fn default() -> Self {
            Self { trails: Vec::new(), len: 0, places: [None; MARKS] }
        }
    }

    impl<T: Default> Kept<T> {
        pub(super) fn clear(&mut self) {
            (self.len, self.places) = (0, [None; MARKS]);
        }

        #[inline(always)]
        pub(super) fn get(&mut self, mark: Mark, follow: impl FnOnce(&mut T)) -> &T {
            let place = self.places[mark.index()].get_or_insert_with(|| {
                if usize::from(self.len) == self.trails.len() {
                    self.trails.push(T::default());
                }
                follow(&mut self.trails[usize::from(self.len)]);
                self.len += 1;
                self.len - 1
            });
            &self.trails[usize::from(*place)]
        }
    }
}
