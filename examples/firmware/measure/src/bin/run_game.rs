//! A game's instructions and RAM.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, Worst, sets};
use ninefold::{Difficulty, Game, Generator, Puzzle};

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    report.figure("size of a Game<64>", size_of::<Game>() as u32, None);
    ordinary_games(&mut report);
    slowest_cases(&mut report);
    report.finish()
}

#[inline(never)]
fn ordinary_games(report: &mut Report) {
    let [mut explained, mut hint, mut undo, mut save, mut load]: [Worst; 5] = Default::default();
    for puzzle in Generator::new(0).difficulty(Difficulty::Extreme).take(10) {
        let mut game: Game = puzzle.into();
        while explained.watch(|| game.apply_hint().is_some()) {}
        game.start(&puzzle);
        game.fill_notes();
        while hint.watch(|| game.apply_hint().is_some()) {}
        assert!(game.is_won() && undo.watch(|| game.undo()));
        let bytes = save.watch(|| game.save());
        assert!(load.watch(|| {
            black_box(&Game::<64>::load(&bytes))
                .as_ref()
                .is_ok_and(|loaded| loaded.board() == game.board())
        }));
    }
    report.worst("apply_hint", &hint, [None; 2]);
    report.worst("apply_hint without notes", &explained, [None; 2]);
    report.worst("undo", &undo, [Some(42_000), Some(312)]);
    report.worst("save", &save, [None; 2]);
    report.worst("load", &load, [None, Some(3750)]);
}

#[inline(never)]
fn slowest_cases(report: &mut Report) {
    let [mut start, mut fill, mut undo, mut save, mut load]: [Worst; 5] = Default::default();
    let mut game = Game::<64>::EMPTY;
    let easy = Generator::new(0).difficulty(Difficulty::Easy).take(5);
    let hardest = sets::ALL_HARDEST.iter().map(|&(board, _)| Puzzle::try_from(board).unwrap());
    for puzzle in easy.chain(hardest) {
        start.watch(|| game.start(&puzzle));
        // A fill of the notes is the slowest move to play again, but two in a row are only one move.
        let blank = (!puzzle.givens.filled()).first().unwrap();
        for _ in 0..32 {
            fill.watch(|| game.fill_notes());
            game.erase(blank).unwrap();
        }
        assert!(undo.watch(|| game.undo()));
        let bytes = save.watch(|| game.save());
        assert!(load.watch(|| game.load_from(&bytes).is_ok()));
    }
    report.worst("start", &start, [None; 2]);
    report.worst("fill_notes", &fill, [None; 2]);
    report.worst("undo after 32 fills of the notes", &undo, [None; 2]);
    report.worst("save with notes", &save, [None; 2]);
    report.worst("load_from", &load, [None; 2]);
}
