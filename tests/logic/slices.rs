//! The search for a step, under a budget.

use std::task::Poll;

use ninefold::{Board, Difficulty, Generator, Step, Steps, Technique, Techniques};

use crate::ESCARGOT;

/// The next step, found in slices. After each, the grade must be a lower bound of the puzzle's.
fn sliced(steps: &mut Steps, techniques: Techniques, budget: u32, puzzle: &Board) -> Option<Step> {
    let truth = (techniques == Techniques::RATED).then(|| puzzle.rate().unwrap());
    loop {
        if let Poll::Ready(step) = steps.run_with(techniques, budget) {
            return step;
        }
        if let (Some(truth), bound) = (truth, steps.grade()) {
            assert!(
                bound.rating().is_lower_bound()
                    && bound.rating().tenths() <= truth.rating().tenths()
            );
            assert_eq!(bound.difficulty(), truth.difficulty());
        }
    }
}

#[test]
fn the_steps_do_not_depend_on_the_slices() {
    let puzzles = Generator::new(2).difficulty(Difficulty::Extreme).map(|it| it.givens);
    for (puzzle, budget) in puzzles.zip([1, 1, 2, 5, 40, 300]) {
        for techniques in
            [Techniques::RATED, Techniques::ALL.preferring(Techniques::of(Technique::Nishio))]
        {
            let (mut whole, mut steps) = (puzzle.steps().unwrap(), puzzle.steps().unwrap());
            while let Some(step) = whole.next_with(techniques) {
                assert_eq!(sliced(&mut steps, techniques, budget, &puzzle), Some(step), "{puzzle}");
            }
            assert_eq!((steps.run(1), steps.grade()), (Poll::Ready(None), whole.grade()));
        }
    }
}

#[test]
fn nested_chains_can_be_paused_too() {
    let (mut steps, mut pauses) = (ESCARGOT.steps().unwrap(), 0);
    for expected in ESCARGOT.steps().unwrap().take(12) {
        let mut slices = std::iter::repeat_with(|| steps.run(500)).inspect(|_| pauses += 1);
        assert_eq!(slices.find(Poll::is_ready), Some(Poll::Ready(Some(expected))));
    }
    assert!(pauses > 30, "{pauses}");
}

#[test]
fn other_techniques_start_the_search_again() {
    let mut steps = ESCARGOT.steps().unwrap();
    while steps.next_basic().is_some() {}
    assert_eq!((steps.run(0), steps.run(50)), (Poll::Pending, Poll::Pending));
    let guess = steps.run_with(Techniques::of(Technique::TrialAndError), 1);
    assert_eq!(guess.map(|step| step.unwrap().technique()), Poll::Ready(Technique::TrialAndError));
}
