use ninefold::{Cell, Digit, House, HouseKind};

use crate::common::reference::see_each_other;

#[test]
fn only_one_to_nine_are_digits() {
    for value in 0..=u8::MAX {
        assert_eq!(Digit::new(value).map(u8::from), (1..=9).contains(&value).then_some(value));
    }
    assert_eq!(Digit::ALL.map(char::from).iter().collect::<String>(), "123456789");
    assert_eq!(format!("{:>2}", Digit::D4), " 4");
}

#[test]
fn cells_know_their_rows_columns_and_boxes() {
    for (index, cell) in Cell::ALL.into_iter().enumerate() {
        let (row, column) = (index / 9, index % 9);
        assert_eq!((cell.index(), cell.row(), cell.column()), (index, row, column));
        assert_eq!((Cell::from_index(index), Cell::at(row, column)), (Some(cell), Some(cell)));
        assert_eq!(cell.to_string(), format!("r{}c{}", row + 1, column + 1));
        let in_box = row / 3 * 3 + column / 3;
        let names = [("row", row), ("column", column), ("box", in_box)];
        let names = names.map(|(kind, position)| format!("{kind} {}", position + 1));
        assert_eq!(cell.houses().map(|house| house.to_string()), names);
        assert_eq!(HouseKind::ALL.map(|kind| cell.house(kind)), cell.houses());
        let peers = (0..81).filter(|&other| see_each_other(index, other));
        assert!(cell.peers().iter().map(Cell::index).eq(peers));
    }
}

#[test]
fn houses_know_their_cells() {
    for house in House::ALL {
        assert_eq!(House::new(house.kind(), house.position()), Some(house));
        let cells = Cell::ALL.into_iter().filter(|cell| cell.houses().contains(&house));
        assert!(house.cells().iter().eq(cells));
    }
}

#[test]
fn nothing_is_built_off_the_board() {
    assert_eq!([Cell::from_index(81), Cell::at(0, 9), Cell::at(9, 0)], [None; 3]);
    assert_eq!(Cell::at(usize::MAX, usize::MAX), None);
    assert_eq!([House::from_index(27), House::new(HouseKind::Row, 9)], [None; 2]);
}
