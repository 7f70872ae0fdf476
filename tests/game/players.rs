//! Simulated players, who do what each hint says until they have won.

use ninefold::{Board, Cell, Difficulty, DigitSet, Game, Generator, Hint, Puzzle, Techniques};

use crate::actions::all_notes;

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
        Hint::LostNote { cell, candidates } => game.set_notes(cell, candidates).unwrap(),
        _ => {
            let step = hint.steps().last().expect("these players make no mistake");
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
