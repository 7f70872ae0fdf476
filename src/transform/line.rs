//! Rows or columns. A transform can turn one into the other, so they share a type.

/// A row or a column. It is an enum so that indexing nine items with it needs no bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(super) enum LineIndex { L1, L2, L3, L4, L5, L6, L7, L8, L9 }

impl LineIndex {
    pub(super) const ALL: [Self; 9] =
        [Self::L1, Self::L2, Self::L3, Self::L4, Self::L5, Self::L6, Self::L7, Self::L8, Self::L9];

    /// The rows of each band, or the columns of each stack.
    pub(super) const BY_CHUTE: [[Self; 3]; 3] = [
        [Self::L1, Self::L2, Self::L3],
        [Self::L4, Self::L5, Self::L6],
        [Self::L7, Self::L8, Self::L9],
    ];

    pub(super) const fn index(self) -> usize {
        self as usize
    }

    /// The band of a row, or the stack of a column. *Chute* is the usual word for either.
    pub(super) const fn chute(self) -> LineSet {
        LineSet([0o007, 0o007, 0o007, 0o070, 0o070, 0o070, 0o700, 0o700, 0o700][self.index()])
    }
}

/// The lines of three bands or stacks, one after the other.
pub(super) const fn flatten(
    [[a, b, c], [d, e, f], [g, h, i]]: [[LineIndex; 3]; 3],
) -> [LineIndex; 9] {
    [a, b, c, d, e, f, g, h, i]
}

/// Every order of three things.
pub(super) const fn orders<T: Copy>([a, b, c]: [T; 3]) -> [[T; 3]; 6] {
    [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
}

/// A set of rows or of columns, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LineSet(u16);

impl LineSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self(0o777);

    pub(super) const fn of(line: LineIndex) -> Self {
        Self(1 << line.index())
    }

    #[inline]
    pub(super) fn matching(is_member: impl Fn(LineIndex) -> bool) -> Self {
        Self(LineIndex::ALL.iter().map(|&line| u16::from(is_member(line)) << line.index()).sum())
    }

    pub(super) const fn contains(self, line: LineIndex) -> bool {
        self.0 >> line.index() & 1 == 1
    }

    pub(super) const fn with(self, line: LineIndex) -> Self {
        Self(self.0 | Self::of(line).0)
    }

    pub(super) const fn without(self, line: LineIndex) -> Self {
        self.difference(Self::of(line))
    }

    pub(super) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for LineSet {
    type Item = LineIndex;

    #[inline]
    fn next(&mut self) -> Option<LineIndex> {
        let first = *LineIndex::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
