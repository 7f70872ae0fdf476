//! Undo and redo, against a list of snapshots.

use ninefold::{Board, Game};
use proptest::prelude::*;

use crate::actions::{Action, Snapshot, actions, puzzle};
use crate::common::strategies::config;

/// Plays each round's actions, then undoes and redoes as often as the round says.
fn follows_snapshots<const N: usize>(givens: &Board, rounds: &[(Vec<Action>, usize, usize)]) {
    let mut game = Game::<N>::new(givens).unwrap();
    let (mut past, mut future) = (Vec::new(), Vec::new());
    for (actions, undos, redos) in rounds {
        for action in actions {
            let before = Snapshot::of(&game);
            action.take(&mut game);
            if Snapshot::of(&game) != before {
                past.push(before);
                past.drain(..past.len().saturating_sub(N));
                future.clear();
            }
        }
        for _ in 0..*undos {
            assert_eq!(game.can_undo(), !past.is_empty());
            travel(&mut game, Game::undo, &mut past, &mut future);
        }
        for _ in 0..*redos {
            assert_eq!(game.can_redo(), !future.is_empty());
            travel(&mut game, Game::redo, &mut future, &mut past);
        }
        assert_eq!(game.givens(), givens);
    }
}

fn travel<const N: usize>(
    game: &mut Game<N>,
    step: fn(&mut Game<N>) -> bool,
    ahead: &mut Vec<Snapshot>,
    behind: &mut Vec<Snapshot>,
) {
    let (before, target) = (Snapshot::of(game), ahead.pop());
    assert_eq!(step(game), target.is_some());
    assert_eq!(&Snapshot::of(game), target.as_ref().unwrap_or(&before));
    behind.extend(target.map(|_| before));
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn undo_and_redo_restore_the_game_exactly(
        givens in puzzle(),
        rounds in prop::collection::vec((actions(), 0..80usize, 0..40usize), 1..4),
    ) {
        follows_snapshots::<0>(&givens, &rounds);
        follows_snapshots::<1>(&givens, &rounds);
        follows_snapshots::<7>(&givens, &rounds);
        follows_snapshots::<240>(&givens, &rounds);
    }
}
