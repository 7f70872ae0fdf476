use std::collections::BTreeSet;

use ninefold::{Cell, CellSet, Digit, DigitSet};

macro_rules! behaves_like_a_btree_set {
    ($test:ident, $set:ident, $item:ident) => {
        #[test]
        fn $test() {
            fn item(index: u8) -> $item {
                $item::ALL[usize::from(index) % $item::ALL.len()]
            }

            fn both(indices: &[u8], take: u8) -> ($set, BTreeSet<$item>) {
                let items = indices.iter().take(usize::from(take) % $item::ALL.len());
                (items.clone().copied().map(item).collect(), items.copied().map(item).collect())
            }

            fn property(left: Vec<u8>, right: Vec<u8>, lengths: (u8, u8), probe: u8) {
                let (mut a, mut model) = both(&left, lengths.0);
                let (b, other) = both(&right, lengths.1);
                let model_of = |set: $set| set.iter().collect::<BTreeSet<_>>();

                assert!(a.into_iter().eq(model.iter().copied()));
                assert_eq!(format!("{a:?}"), format!("{model:?}"));
                assert_eq!((a.len(), a.iter().len()), (model.len(), model.len()));
                assert_eq!((a.is_empty(), a.first()), (model.is_empty(), model.first().copied()));
                assert_eq!(a.single(), model.first().copied().filter(|_| model.len() == 1));
                assert_eq!(a.is_subset(b), model.is_subset(&other));
                assert_eq!(a.is_disjoint(b), model.is_disjoint(&other));
                let results = [a | b, a & b, a - b, a ^ b];
                let expected = [&model | &other, &model & &other, &model - &other, &model ^ &other];
                assert_eq!(results.map(model_of), expected);
                assert_eq!(model_of(!a), &BTreeSet::from($item::ALL) - &model);
                assert_eq!((!a).len(), $item::ALL.len() - model.len());

                let mut assigned = [a; 5];
                assigned[0] |= b;
                assigned[1] &= b;
                assigned[2] -= b;
                assigned[3] ^= b;
                assigned[4].extend(&b);
                assert_eq!((&assigned[..4], assigned[4]), (&results[..], a | b));

                let (probe, another) = (item(probe), item(probe / 3));
                assert_eq!(a.contains(probe), model.contains(&probe));
                assert_eq!(a.insert(probe), model.insert(probe));
                assert_eq!(a.remove(another), model.remove(&another));
                assert_eq!(a.pop_first(), model.pop_first());
                assert_eq!(model_of(a), model);
            }

            crate::check(property as fn(_, _, _, _));
        }
    };
}

behaves_like_a_btree_set!(digit_sets_match_their_model, DigitSet, Digit);
behaves_like_a_btree_set!(cell_sets_match_their_model, CellSet, Cell);

/// Small sets are rare among random ones, and cells of different bands share a bit's position.
#[test]
fn no_two_cells_cancel_out() {
    for (a, b) in Cell::ALL.into_iter().flat_map(|a| Cell::ALL.map(|b| (a, b))) {
        let set = CellSet::of(a).with(b);
        assert!(!set.is_empty() && !set.is_disjoint(CellSet::ALL), "{set:?}");
        assert_eq!(set.single(), (a == b).then_some(a));
    }
}
