//! The unpacker and binary serde accept only what the packer writes.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold::{Board, Candidates, CellSet, DigitSet};
use serde::Serialize;
use serde::de::DeserializeOwned;

fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    // A fuzzer seldom hits a checksum, so try its bytes with the right one too.
    check(&[bytes, &crc32fast::hash(bytes).to_le_bytes()].concat());
    survives_storing::<Board>(bytes);
    survives_storing::<Candidates>(bytes);
    survives_storing::<DigitSet>(bytes);
    survives_storing::<CellSet>(bytes);
});

fn check(packed: &[u8]) {
    let board = Board::unpack(packed).ok();
    if let Some(board) = board {
        assert_eq!(board.pack(), packed);
        assert_eq!(Board::from_bytes(board.to_bytes()), Ok(board));
    }
    if let Ok(length @ ..128) = u8::try_from(packed.len()) {
        let framed = [&[length], packed].concat();
        assert_eq!(postcard::from_bytes(&framed).ok(), board);
        if let Ok(marks) = postcard::from_bytes::<Candidates>(&framed) {
            assert_eq!(postcard::to_slice(&marks, &mut [0; 128]).unwrap(), framed);
        }
    }
}

fn survives_storing<T: Serialize + DeserializeOwned + PartialEq>(bytes: &[u8]) {
    if let Ok(value) = postcard::from_bytes::<T>(bytes) {
        let mut buffer = [0; 128];
        assert!(
            postcard::from_bytes(postcard::to_slice(&value, &mut buffer).unwrap()) == Ok(value)
        );
    }
}
