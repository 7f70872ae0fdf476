use ninefold::{Board, Cell, Digit, House, PlaceError, Tracker};

use crate::common::reference;

/// What placing should say, worked out from the values alone.
fn verdict(values: &[u8; 81], cell: Cell, digit: Digit) -> Result<(), PlaceError> {
    if let Some(digit) = Digit::new(values[cell.index()]) {
        return Err(PlaceError::Filled { cell, digit });
    }
    let holds = |house: &House| house.cells().iter().any(|c| values[c.index()] == digit.get());
    cell.houses()
        .into_iter()
        .find(holds)
        .map_or(Ok(()), |house| Err(PlaceError::Repeat { house, digit }))
}

#[test]
fn no_sequence_of_calls_leaves_the_masks_wrong() {
    fn property(calls: Vec<(u8, u8)>) {
        let (mut tracker, mut values) = (Tracker::new(), [0; 81]);
        for (index, value) in calls {
            let cell = Cell::ALL[usize::from(index) % 81];
            if let Some(digit) = Digit::new(value % 13) {
                let expected = verdict(&values, cell, digit);
                assert_eq!(tracker.place(cell, digit), expected);
                if expected.is_ok() {
                    values[cell.index()] = digit.get();
                }
            } else {
                assert_eq!(tracker.remove(cell), Digit::new(values[cell.index()]));
                values[cell.index()] = 0;
            }
        }
        assert_eq!(tracker.board().to_bytes(), values);
        assert_eq!(Tracker::try_from(*tracker.board()).as_ref(), Ok(&tracker));
        for house in House::ALL {
            let held = house.cells().iter().filter_map(|cell| Digit::new(values[cell.index()]));
            assert_eq!(tracker.digits(house), held.collect());
        }
        for cell in Cell::ALL {
            let mut expected = reference::candidates(&values, cell.index());
            expected.retain(|_| values[cell.index()] == 0);
            assert!(tracker.candidates(cell).iter().map(Digit::get).eq(expected));
        }
    }
    crate::check(property as fn(_));
}

#[test]
fn refusals_say_why() {
    let mut tracker = Tracker::default();
    tracker.place(Cell::R1C1, Digit::D5).unwrap();
    let mut refusal = |cell, digit| tracker.place(cell, digit).unwrap_err().to_string();
    assert_eq!(refusal(Cell::R1C1, Digit::D6), "r1c1 already holds 5");
    assert_eq!(refusal(Cell::R2C2, Digit::D5), "box 1 already holds 5");

    let clashing = Board::from_bytes([1; 81]).unwrap();
    assert_eq!(Tracker::try_from(clashing), Err(clashing.validate().unwrap_err()));
}
