//! Making, applying, composing and inverting transforms.

use std::collections::HashSet;

use ninefold::{Board, Cell, CellSet, Digit, House, Transform, TransformError};
use proptest::prelude::*;

use crate::common::strategies::{any_board, config};

fn transform() -> impl Strategy<Value = Transform> {
    any::<u64>().prop_map(Transform::from_seed)
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_house_goes_to_a_house_and_no_two_digits_merge(transform in transform()) {
        for house in House::ALL {
            let image: CellSet = house.cells().iter().map(|cell| transform.cell(cell)).collect();
            prop_assert!(House::ALL.iter().any(|other| other.cells() == image));
        }
        let names: HashSet<_> = Digit::ALL.map(|digit| transform.digit(digit)).into();
        prop_assert_eq!(names.len(), 9);
    }

    #[test]
    fn composing_is_applying_in_turn(a in transform(), b in transform(), board in any_board()) {
        prop_assert_eq!(a.then(&b).apply(&board), b.apply(&a.apply(&board)));
        prop_assert_eq!(a.then(&a.inverse()), Transform::IDENTITY);
        prop_assert_eq!(a.inverse().then(&a), Transform::IDENTITY);
    }

    #[test]
    fn the_parts_do_what_they_say(board in any_board()) {
        let order = [4, 5, 3, 8, 7, 6, 0, 2, 1];
        let rows = |board: Board| <[[u8; 9]; 9]>::from(board);
        let (before, after) = (rows(board), |transform: Transform| rows(transform.apply(&board)));
        prop_assert_eq!(after(Transform::IDENTITY), before);
        prop_assert_eq!(after(Transform::from_rows(order)?), order.map(|row| before[row]));
        let reordered = before.map(|row| order.map(|column| row[column]));
        prop_assert_eq!(after(Transform::from_columns(order)?), reordered);
        let columns = std::array::from_fn(|column| before.map(|row| row[column]));
        prop_assert_eq!(after(Transform::TRANSPOSE), columns);
        let renamed = before.map(|row| row.map(|v| [0, 5, 6, 4, 9, 8, 7, 1, 3, 2][usize::from(v)]));
        prop_assert_eq!(after(Transform::from_digits(order.map(|at| Digit::ALL[at]))?), renamed);
    }
}

#[test]
fn a_list_that_is_no_symmetry_is_refused_at_its_first_fault() {
    let cases = [
        ([1, 2, 3, 4, 5, 6, 7, 8, 9], TransformError::OutOfRange(8)),
        ([0, 1, 2, 3, usize::MAX, 5, 6, 7, 8], TransformError::OutOfRange(4)),
        ([0, 1, 2, 3, 4, 5, 2, 1, 0], TransformError::Repeated(6)),
        ([0, 1, 2, 3, 4, 6, 5, 7, 8], TransformError::SplitsBoxes(5)),
    ];
    for (order, error) in cases {
        assert_eq!([Transform::from_rows(order), Transform::from_columns(order)], [Err(error); 2]);
    }
    let error = Transform::from_digits([Digit::D1; 9]).unwrap_err();
    assert_eq!(error.to_string(), "item 2 of the list repeats an earlier one");
}

#[test]
fn neighbouring_seeds_give_unrelated_transforms() {
    // Each of the 729 outcomes should come 100 times, with a standard deviation of 10.
    let mut counts = [[0; 9]; 81];
    let transforms: HashSet<_> = (0..72_900).map(Transform::from_seed).collect();
    assert_eq!(transforms.len(), 72_900);
    for transform in transforms {
        counts[transform.cell(Cell::R9C1).index()][transform.digit(Digit::D1).index()] += 1;
    }
    assert!(counts.as_flattened().iter().all(|count| (60..140).contains(count)), "{counts:?}");
}

#[test]
fn seeds_keep_their_transforms() {
    let grid = ninefold::board!(
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
    );
    let images = [0, u64::MAX].map(|seed| Transform::from_seed(seed).apply(&grid).to_string());
    assert_eq!(
        images,
        [
            "256984137183675492749213568928456371517839624634721859395142786472568913861397245",
            "624973518951628734738145692163289475849751263275364189382516947596437821417892356"
        ]
    );
}
