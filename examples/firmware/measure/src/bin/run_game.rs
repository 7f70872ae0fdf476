//! A game's instructions and RAM.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, instructions, stack};
use ninefold::{Difficulty, Game, Generator};

/// The most instructions and stack that a call has taken.
#[derive(Default)]
struct Worst {
    instructions: u32,
    stack: u32,
}

impl Worst {
    fn watch<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let (bytes, (cost, result)) = stack(|| instructions(call));
        (self.instructions, self.stack) = (self.instructions.max(cost), self.stack.max(bytes));
        result
    }
}

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    let [mut hint, mut undo, mut save, mut load]: [Worst; 4] = Default::default();
    for puzzle in Generator::new(0).difficulty(Difficulty::Extreme).take(10) {
        let mut game: Game = Game::new(&puzzle.givens).unwrap();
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
    report.figure("size of a Game<64>", size_of::<Game>() as u32, None);
    for (name, worst) in [("apply_hint", hint), ("undo", undo), ("save", save), ("load", load)] {
        report.figure(format_args!("instructions, slowest {name}"), worst.instructions, None);
        report.figure(format_args!("stack, {name}"), worst.stack, None);
    }
    report.finish()
}
