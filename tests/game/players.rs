//! Simulated players, who do what each hint says until they have won.

use ninefold::{Board, Cell, Difficulty, DigitSet, Game, Generator, Hint, Puzzle, Techniques};
use proptest::prelude::*;

use crate::actions::{Action, action, all_notes, puzzle};
use crate::common::reference;
use crate::common::strategies::config;
use crate::explanations::{check_explanation, keeps_full_lists};

#[derive(Clone, Copy, Debug)]
enum Notes {
    None,
    Full,
    /// Some cells have none, some have all nine, and some have lost the true digit.
    Sloppy,
}

#[derive(Clone, Copy, Debug)]
struct Player {
    notes: Notes,
    is_by_hand: bool,
    /// Whether the game is saved and loaded between any two hints, as on a server.
    reloads: bool,
    techniques: Techniques,
}

impl Player {
    fn all(techniques: Techniques) -> impl Iterator<Item = Self> {
        let ways = [(false, false), (false, true), (true, false), (true, true)];
        [Notes::None, Notes::Full, Notes::Sloppy].into_iter().flat_map(move |notes| {
            ways.map(|(is_by_hand, reloads)| Self { notes, is_by_hand, reloads, techniques })
        })
    }

    /// Wins the game, and tells how many digits had to be revealed.
    fn win(self, puzzle: Puzzle) -> usize {
        let mut game = Game::<4>::from(puzzle);
        match self.notes {
            Notes::None => {}
            Notes::Full => game.fill_notes(),
            Notes::Sloppy => {
                for cell in !puzzle.givens.filled() {
                    let bits = [0, 0x1FF, 0x0F3, 0x15D][cell.index() % 4];
                    game.set_notes(cell, DigitSet::from_bits(bits).unwrap()).unwrap();
                }
            }
        }
        let is_right = |(cell, digit)| puzzle.solution.get(cell) == Some(digit);
        let mut reveals = 0;
        while let Some(hint) = game.hint_with(self.techniques) {
            assert!(hint.steps().all(|step| !step.removals().any(is_right)), "{self:?} {hint}");
            reveals += usize::from(matches!(hint, Hint::Reveal { .. }));
            let before = screen(&game);
            if self.is_by_hand {
                follow_by_hand(&mut game, &hint);
            } else {
                assert_eq!(game.apply_hint_with(self.techniques), Some(hint));
            }
            // Every hint changes a cell or its notes.
            assert_ne!(screen(&game), before, "{self:?} saw no change from {hint}");
            assert!(game.mistakes().is_empty(), "{self:?} {hint}");
            if self.reloads {
                game = Game::load(&game.save()).unwrap();
            }
        }
        assert_eq!(*game.board(), puzzle.solution, "{self:?}");
        reveals
    }
}

fn screen(game: &Game<4>) -> (Board, [DigitSet; Cell::ALL.len()]) {
    (*game.board(), all_notes(game))
}

fn follow_by_hand(game: &mut Game<4>, hint: &Hint) {
    match *hint {
        Hint::Reveal { cell, digit } => game.enter(cell, digit).unwrap(),
        Hint::Mistake { cell, .. } => game.erase(cell).unwrap(),
        Hint::LostNote { cell, candidates } => game.set_notes(cell, candidates).unwrap(),
        _ => {
            let step = hint.steps().last().unwrap();
            step.placement().inspect(|&(cell, digit)| game.enter(cell, digit).unwrap());
            for (cell, digit) in step.removals() {
                game.set_notes(cell, game.notes(cell).without(digit)).unwrap();
            }
        }
    }
}

fn every_player_wins(games: usize, techniques: Techniques) {
    for tier in Difficulty::ALL {
        for puzzle in Generator::new(13).difficulty(tier).take(games) {
            for player in Player::all(techniques) {
                let reveals = player.win(puzzle);
                // A unique rectangle that has lost a mark is not found again, so an expert game may
                // need a digit revealed.
                assert!(tier >= Difficulty::Expert || reveals == 0, "{player:?} {}", puzzle.givens);
            }
        }
    }
}

#[test]
fn every_player_wins_some_games_of_each_tier() {
    every_player_wins(20, Techniques::BASIC);
    every_player_wins(3, Techniques::ALL);
}

#[test]
#[ignore = "takes a minute"]
fn every_player_wins_a_thousand_games_of_each_tier() {
    every_player_wins(1000, Techniques::BASIC);
}

#[test]
fn chains_win_extreme_games_with_no_digit_revealed() {
    for puzzle in Generator::new(13).difficulty(Difficulty::Extreme).take(10) {
        let reveals =
            |techniques| Player::all(techniques).step_by(5).map(|player| player.win(puzzle)).max();
        assert_eq!(reveals(Techniques::ALL), Some(0));
        assert!(reveals(Techniques::BASIC) > Some(0));
    }
}

/// What a player does before asking for the next hint.
#[derive(Clone, Debug)]
enum Whim {
    Act(Action),
    /// Writes again the notes that the last hint took away.
    Rewrite,
    Reload,
}

fn whims() -> impl Strategy<Value = Vec<Whim>> {
    let whim = prop_oneof![
        12 => action().prop_map(Whim::Act),
        3 => Just(Whim::Act(Action::FillNotes)),
        1 => Just(Whim::Act(Action::NotePairs)),
        4 => Just(Whim::Rewrite),
        1 => Just(Whim::Reload),
    ];
    prop::collection::vec(whim, 0..3)
}

/// Checks a hint against the screen and the solution.
fn check_hint(game: &Game<4>, hint: &Hint, solution: &Board) {
    let is_right = |(cell, digit)| solution.get(cell) == Some(digit);
    let is_lost = |&cell: &Cell| !game.notes(cell).iter().any(|digit| is_right((cell, digit)));
    let lost = (!game.board().filled()).iter().find(is_lost).filter(|_| keeps_full_lists(game));
    match *hint {
        Hint::Mistake { cell, digit } => {
            return assert!(game.board().get(cell) == Some(digit) && !is_right((cell, digit)));
        }
        Hint::LostNote { cell, candidates } => {
            assert_eq!(lost, Some(cell));
            assert_eq!(candidates, game.notes(cell).with(solution.get(cell).unwrap()));
        }
        Hint::Reveal { cell, digit } => assert!(is_right((cell, digit)) && lost.is_none()),
        _ => assert_eq!(lost, None),
    }
    assert_eq!((game.mistakes().first(), game.note_mistakes().first()), (None, lost));
    check_explanation(game, hint);
    for step in hint.steps() {
        assert!(step.rating().tenths() < 50);
        assert!(step.placement().is_none_or(is_right) && !step.removals().any(is_right));
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_hint_is_true_and_changes_the_screen_whatever_the_player_does(
        givens in puzzle(),
        turns in prop::collection::vec(whims(), 0..60),
    ) {
        let (mut game, mut turns) = (Game::<4>::new(&givens).unwrap(), turns.into_iter());
        let (solution, mut before) = (reference::solutions(&givens, 1)[0], screen(&game));
        // After the last whim, each hint settles a mark or a mistake.
        for _ in 0..60 + 729 + 2 * 81 {
            for whim in turns.next().into_iter().flatten() {
                match whim {
                    Whim::Act(action) => action.take(&mut game),
                    Whim::Rewrite => Cell::ALL.into_iter().zip(before.1).for_each(|(cell, notes)| {
                        _ = game.set_notes(cell, notes | game.notes(cell));
                    }),
                    Whim::Reload => game = Game::load(&game.save()).unwrap(),
                }
            }
            let Some(hint) = game.hint() else { break };
            check_hint(&game, &hint, &solution);
            let mut by_hand = game.clone();
            follow_by_hand(&mut by_hand, &hint);
            before = screen(&game);
            assert_eq!(game.apply_hint(), Some(hint));
            assert_ne!(screen(&game), before, "{hint}");
            assert_eq!(screen(&game), screen(&by_hand), "{hint}");
        }
        assert_eq!(screen(&game), (solution, [DigitSet::EMPTY; 81]));
    }
}
