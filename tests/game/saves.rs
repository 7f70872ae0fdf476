//! The save format, and what loading refuses.

use ninefold::{Cell, Digit, Game, LoadError, SAVE_LEN, UniqueError};
use proptest::prelude::*;

use crate::actions::{actions, all_notes, puzzle};
use crate::common::strategies::config;
use crate::new_game;

type Save = [u8; SAVE_LEN];

/// FROZEN: `pinned_game` in version 1, put together from `docs/game.md` with zlib's CRC-32.
const PINNED: [&str; 6] = [
    "3966 6c64 0101 0580 0380 0440 2201 0780 0000 0000 0000 0000 0680 0000 0000 0180",
    "0980 0580 0000 0000 0000 0000 0980 0880 0000 0000 0000 0000 0680 0000 0880 0000",
    "0000 0000 0680 0000 0000 0000 0380 0480 0000 0000 0880 0000 0380 0000 0000 0180",
    "0780 0000 0000 0000 0280 0000 0000 0000 0680 0000 0680 0000 0000 0000 0000 0280",
    "0880 0000 0000 0000 0000 0480 0180 0980 0000 0000 0580 0000 0000 0000 0000 0880",
    "0000 0940 0780 0980 0000 0000 0000 0000 0000 0000 0000 0000 0000 0000 7c6d 2211",
];

fn pinned_save() -> Save {
    let words = PINNED.iter().flat_map(|line| line.split(' '));
    let bytes = words.flat_map(|word| u16::from_str_radix(word, 16).unwrap().to_be_bytes());
    bytes.collect::<Vec<_>>().try_into().unwrap()
}

fn pinned_game() -> Game {
    let mut game = new_game();
    game.enter(Cell::R1C3, Digit::D4).unwrap();
    game.enter(Cell::R9C7, Digit::D9).unwrap();
    for digit in [Digit::D2, Digit::D6, Digit::D9] {
        game.toggle_note(Cell::R1C4, digit).unwrap();
    }
    game
}

fn refusal(bytes: &[u8]) -> Option<LoadError> {
    Game::<1>::load(bytes).err()
}

/// The pinned save after `edit`, with the checksum that fits, by long division.
fn resealed(edit: impl FnOnce(&mut Save)) -> Save {
    let mut save = pinned_save();
    edit(&mut save);
    let mut remainder = u32::MAX;
    for bit in 0..8 * 188 {
        let carries = (remainder >> 31) as u8 != save[bit / 8] >> (bit % 8) & 1;
        remainder = (remainder << 1) ^ (0x04C1_1DB7 * u32::from(carries));
    }
    save[188..].copy_from_slice(&(!remainder.reverse_bits()).to_le_bytes());
    save
}

fn assert_same<const N: usize>(loaded: &Game<N>, game: &Game) {
    assert_eq!(
        [loaded.givens(), loaded.board(), loaded.solution()],
        [game.givens(), game.board(), game.solution()]
    );
    assert_eq!((all_notes(loaded), loaded.clears_notes()), (all_notes(game), game.clears_notes()));
    assert_eq!(loaded.app_data(), game.app_data());
    assert!(!loaded.can_undo() && !loaded.can_redo());
}

#[test]
fn version_1_loads_and_is_saved_as_version_3() {
    let game: Game = Game::load(&pinned_save()).unwrap();
    assert_same(&game, &pinned_game());
    assert_eq!(game.save(), resealed(|save| save[4] = 3));
}

#[test]
fn version_2_has_the_apps_data() {
    let (mut game, data) = (pinned_game(), *b"time 754, hint 3");
    game.set_app_data(data);
    let version_2 = |save: &mut Save| {
        save[4] = 2;
        save[168..184].copy_from_slice(&data);
    };
    assert_same(&Game::<1>::load(&resealed(version_2)).unwrap(), &game);
    assert_eq!(game.save(), resealed(|save| (version_2(save), save[4] = 3).0));

    let padded = resealed(|save| (version_2(save), save[184] = 1).0);
    assert_eq!(refusal(&padded), Some(LoadError::Content(184)));
}

#[test]
fn version_3_has_the_notes_under_an_entry() {
    let mut game = pinned_game();
    game.enter(Cell::R1C4, Digit::D6).unwrap();
    let in_version = |version, word: u16| {
        resealed(|save| (save[4], [save[12], save[13]]) = (version, word.to_le_bytes()))
    };
    assert_eq!(game.save(), in_version(3, 0x5226));
    let mut loaded: Game = Game::load(&game.save()).unwrap();
    loaded.erase(Cell::R1C4).unwrap();
    assert_eq!(loaded.save(), pinned_game().save());

    for (version, word) in [(2, 0x5226), (3, 0x9226), (3, 0x6006), (3, 0x5220), (3, 0x1226)] {
        assert_eq!(refusal(&in_version(version, word)), Some(LoadError::Content(12)));
    }
    assert!(matches!(refusal(&in_version(4, 0)), Some(LoadError::Version { version: 4, .. })));
}

#[test]
fn loading_in_place_changes_the_game_only_if_it_can() {
    let mut game = new_game();
    game.fill_notes();
    let before = game.save();
    assert!(game.load_from(&resealed(|save| save[6] = 1)).is_err());
    assert!(game.save() == before && game.can_undo());
    assert_eq!(game.load_from(&pinned_save()), Ok(()));
    assert_same(&game, &pinned_game());
}

#[cfg(feature = "serde")]
#[test]
fn serde_stores_the_save_and_the_hints() {
    use ninefold::Hint;
    use serde_json::{from_value, json, to_value};

    let (game, hexadecimal) = (pinned_game(), PINNED.concat().replace(' ', ""));
    let written = game.save().map(|byte| format!("{byte:02x}")).concat();
    assert_eq!(to_value(&game).unwrap(), json!(written));
    assert_same(&from_value::<Game>(json!(hexadecimal)).unwrap(), &game);
    let framed = [&[0xC0, 1][..], &pinned_save()].concat();
    assert_eq!(
        postcard::to_slice(&game, &mut [0; 200]).unwrap(),
        [&framed[..2], &game.save()].concat()
    );
    assert_same(&postcard::from_bytes::<Game>(&framed).unwrap(), &game);
    for damaged in
        [&hexadecimal[1..], &hexadecimal.replace('3', "g"), &hexadecimal.replace("22", "23")]
    {
        assert!(from_value::<Game>(json!(damaged)).is_err());
    }

    let (cell, digit) = (Cell::R9C7, Digit::D9);
    let step = new_game().board().next_step().unwrap().unwrap();
    let hints = [Hint::Mistake { cell, digit }, Hint::Step(step), Hint::Reveal { cell, digit }];
    let mark = json!({ "cell": 78, "digit": 9 });
    let expected = json!([{ "mistake": mark }, { "step": step }, { "reveal": mark }]);
    assert_eq!(to_value(hints).unwrap(), expected);
    assert_eq!(from_value::<[Hint; 3]>(expected).unwrap(), hints);
}

#[test]
fn erased_memory_and_other_data_are_refused() {
    assert_eq!(refusal(&[0; SAVE_LEN]), Some(LoadError::Erased));
    assert_eq!(refusal(&[0xFF; SAVE_LEN]), Some(LoadError::Erased));
    assert_eq!(refusal(&[b'.'; SAVE_LEN]), Some(LoadError::NotASave));
    for length in [0, SAVE_LEN - 1, SAVE_LEN + 1] {
        let error = refusal(&vec![0; length]);
        assert!(matches!(error, Some(LoadError::Length { length: told, .. }) if told == length));
    }
}

#[test]
fn a_torn_write_is_refused() {
    let (new, older) = (pinned_save(), new_game().save());
    for old in [older, [0; SAVE_LEN], [0xFF; SAVE_LEN]] {
        for cut in 0..SAVE_LEN {
            let torn = [&new[..cut], &old[cut..]].concat();
            assert_eq!(refusal(&torn).is_none(), torn == new || torn == older, "cut at {cut}");
        }
    }
}

#[test]
fn a_right_checksum_does_not_excuse_the_content() {
    let with = |at: usize, value| refusal(&resealed(|save| save[at] = value));
    assert_eq!(with(4, 1), None);
    assert!(matches!(with(4, 0), Some(LoadError::Version { version: 0, .. })));
    for (at, value, field) in [
        (5, 2, 5),
        (6, 0, 6),
        (6, 10, 6),
        (7, 0xC0, 6),
        (10, 0, 10),
        (13, 2, 12),
        (168, 1, 168),
        (187, 1, 187),
    ] {
        assert_eq!(with(at, value), Some(LoadError::Content(field)), "{value} at {at}");
    }
    assert!(matches!(with(6, 3), Some(LoadError::Givens(UniqueError::Clash(_)))));
    assert_eq!(with(6, 1), Some(LoadError::Givens(UniqueError::NoSolution)));
    let blank = refusal(&resealed(|save| save[6..168].fill(0))).unwrap();
    assert_eq!(
        blank.to_string(),
        "the save's givens are not a puzzle: the board has several solutions"
    );
}

#[test]
fn whatever_loads_is_saved_the_same() {
    for at in (0..16).chain(166..170) {
        for value in 0..=255 {
            let save = resealed(|save| save[at] = value);
            if let Ok(game) = Game::<1>::load(&save) {
                assert_eq!(game.save(), resealed(|save| (save[at], save[4]) = (value, 3)));
            }
        }
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn saves_round_trip_and_any_flipped_bit_is_refused(givens in puzzle(), actions in actions(), data: Option<[u8; 16]>) {
        let mut game: Game = Game::new(&givens).unwrap();
        game.set_app_data(data.unwrap_or_default());
        actions.iter().for_each(|action| action.take(&mut game));
        assert_same(&Game::<3>::load(&game.save()).unwrap(), &game);
        for bit in 0..8 * SAVE_LEN {
            let mut damaged = game.save();
            damaged[bit / 8] ^= 1 << (bit % 8);
            let expected = if bit < 32 { LoadError::NotASave } else { LoadError::Corrupt };
            assert_eq!(refusal(&damaged), Some(expected));
        }
    }
}
