//! A hint is true of what the player sees, and has no step to spare.

use ninefold::{Candidates, Cell, Difficulty, Game, Generator, Hint, Step, Techniques, board};

use crate::common::argument::follows;

/// Whether every blank has notes, and they are not what a player of pairs might have written.
pub(crate) fn keeps_full_lists<const N: usize>(game: &Game<N>) -> bool {
    let blanks = !game.board().filled();
    let times_noted_around = |cell: Cell, digit| {
        cell.houses()[2].cells().iter().filter(|&it| game.notes(it).contains(digit)).count()
    };
    let has_three = |cell| game.notes(cell).iter().any(|digit| times_noted_around(cell, digit) > 2);
    let truths = blanks.iter().map(|cell| (cell, game.solution().get(cell).unwrap()));
    let gaps: Vec<_> = truths.filter(|&(cell, digit)| !game.notes(cell).contains(digit)).collect();
    let may_be_pairs = !blanks.iter().any(has_three)
        && gaps.iter().all(|&(cell, digit)| times_noted_around(cell, digit) == 0);
    blanks.iter().all(|cell| !game.notes(cell).is_empty()) && (gaps.is_empty() || !may_be_pairs)
}

/// What the digits allow, and of that what full lists allow.
fn screen<const N: usize>(game: &Game<N>) -> Candidates {
    let mut marks = Candidates::from(*game.board());
    if keeps_full_lists(game) {
        (!game.board().filled()).iter().for_each(|cell| marks[cell] &= game.notes(cell));
    }
    marks
}

fn replays<'a>(mut steps: impl Iterator<Item = &'a Step>, mut marks: Candidates) -> bool {
    steps.all(|step| {
        let is_true = follows(step, &marks);
        marks.apply(step);
        is_true
    })
}

/// Checks that the hint's steps follow from the screen, and that they do not with any one left out.
pub(crate) fn check_explanation<const N: usize>(game: &Game<N>, hint: &Hint) {
    let (steps, mut marks): (Vec<_>, _) = (hint.steps().collect(), screen(game));
    assert!(replays(steps.iter(), marks), "{} {hint}", game.board());
    for spared in 1..steps.len() {
        let others = steps[..spared - 1].iter().chain(&steps[spared..]);
        assert!(!replays(others, marks), "{} needs no step {spared}: {hint}", game.board());
    }
    for step in &steps {
        assert_eq!(step.candidates(), marks);
        assert!(hint.to_string().contains(&step.to_string()));
        marks.apply(step);
    }
    assert_eq!(steps.len() > 1, matches!(hint, Hint::Explained(_)));
}

#[test]
fn a_hint_brings_the_removal_that_it_rests_on() {
    let puzzle =
        board!("4.....56....3.6...16.459.7.6..5...3.531...6.....623.15.76.4.358814735..63...6.147");
    let hint = Game::<0>::new(&puzzle).unwrap().hint().unwrap();
    assert_eq!(
        hint.to_string(),
        "Pointing: In box 8, the digit 9 fits only in column 4. Remove 9 from r5c4. \
         Naked Single: The only digit that fits in r5c4 is 8."
    );
}

/// Prints the number of steps in the hints of players without notes, under `--nocapture`.
fn play_without_notes(tier: Difficulty, techniques: Techniques, games: usize) {
    let (mut lengths, mut hints, mut reveals) = (Vec::new(), 0, 0);
    for puzzle in Generator::new(21).difficulty(tier).take(games) {
        let (mut game, mut hardest) = (Game::<0>::from(puzzle), Difficulty::Easy);
        while let Some(hint) = game.hint_with(techniques) {
            check_explanation(&game, &hint);
            hardest = hint.steps().map(|step| step.rating().difficulty()).fold(hardest, Ord::max);
            match hint {
                Hint::Explained(_) => lengths.push(hint.steps().count()),
                Hint::Reveal { .. } => (hardest, reveals) = (tier, reveals + 1),
                _ => {}
            }
            hints += 1;
            game.apply_hint_with(techniques);
        }
        assert!(hardest >= tier || techniques == Techniques::ALL, "{}", puzzle.givens);
    }
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    let (count, most) = (lengths.len(), lengths.iter().max().unwrap());
    println!(
        "{tier}: {count} of {hints} hints have several steps, {mean:.2} on average and at most {most}; {reveals} reveal"
    );
}

#[test]
fn a_player_without_notes_is_shown_the_hardest_step() {
    play_without_notes(Difficulty::Hard, Techniques::BASIC, 20);
    play_without_notes(Difficulty::Expert, Techniques::BASIC, 20);
    play_without_notes(Difficulty::Extreme, Techniques::ALL, 3);
}

#[test]
#[ignore = "takes some seconds"]
fn hints_have_no_step_to_spare_in_many_games() {
    play_without_notes(Difficulty::Hard, Techniques::BASIC, 500);
    play_without_notes(Difficulty::Expert, Techniques::BASIC, 500);
    play_without_notes(Difficulty::Extreme, Techniques::ALL, 50);
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_hint_keeps_its_steps() {
    for puzzle in Generator::new(3).difficulty(Difficulty::Extreme).take(5) {
        let mut game = Game::<0>::from(puzzle);
        while let Some(hint) = game.apply_hint_with(Techniques::ALL) {
            let mut json = serde_json::to_value(hint).unwrap();
            assert_eq!(serde_json::from_value::<Hint>(json.clone()).unwrap(), hint);
            let mut buffer = [0; 30_000];
            assert_eq!(
                postcard::from_bytes(postcard::to_slice(&hint, &mut buffer).unwrap()),
                Ok(hint)
            );
            if let Some(steps) = json.get_mut("explained") {
                assert_eq!(*steps, serde_json::to_value(hint.steps().collect::<Vec<_>>()).unwrap());
                steps.as_array_mut().unwrap().reverse();
                assert!(serde_json::from_value::<Hint>(json).is_err());
            }
        }
    }
}
