//! The levels of chains, and ratings that are only a lower bound.

use std::{iter, thread};

use ninefold::{Board, Difficulty, Grade, LinkReason, Rating, Technique, Techniques, board};
use proptest::prelude::*;

use crate::common::{argument, strategies};
use crate::soundness::check_step;
use crate::{ESCARGOT, WITHOUT_INNER_STEPS};

/// JPF's "Easter Monster". Sukaku Explainer rates its first step 10.8.
const EASTER_MONSTER: Board =
    board!("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");

#[test]
fn famous_puzzles_get_their_published_ratings() {
    assert_eq!(ESCARGOT.rate().unwrap().to_string(), "10.5 extreme Nested Chains");
    assert_eq!(EASTER_MONSTER.next_step().unwrap().unwrap().rating().to_string(), "10.8");
}

#[test]
fn the_deepest_level_fits_half_of_the_stack_that_webassembly_has() {
    let work = || {
        let step = EASTER_MONSTER.next_step_with(Techniques::of(Technique::NestedDynamicChains));
        let step = step.unwrap().unwrap();
        assert!(step.links().any(|link| matches!(link.reason, LinkReason::Step(_))), "{step:?}");
    };
    thread::Builder::new().stack_size(512 * 1024).spawn(work).unwrap().join().unwrap();
}

#[test]
fn the_checker_refuses_a_nested_step_whose_inner_step_has_lost_its_support() {
    let step = EASTER_MONSTER.next_step().unwrap().unwrap();
    check_step(&step, &EASTER_MONSTER.solve().unwrap());
    assert!(!argument::follows(&step, &ninefold::Candidates::ALL));
}

#[test]
fn trial_and_error_says_how_hard_the_missing_step_is_at_least() {
    let (mut steps, choice) =
        (ESCARGOT.steps().unwrap(), WITHOUT_INNER_STEPS.with(Technique::TrialAndError));
    let path: Vec<_> = iter::from_fn(|| steps.next_with(choice)).collect();
    let trial = path.iter().find(|step| step.technique() == Technique::TrialAndError).unwrap();
    check_step(trial, &ESCARGOT.solve().unwrap());
    assert_eq!(
        (Ok(trial.rating()), steps.board()),
        ("9.0+".parse::<Rating>(), ESCARGOT.solve().unwrap())
    );
    assert_eq!(Ok(path.into_iter().collect::<Grade>()), ESCARGOT.rate_with(choice));
}

proptest! {
    #![proptest_config(strategies::config(100))]

    #[test]
    fn a_choice_gives_the_true_rating_or_a_true_bound(
        puzzle in strategies::proper_puzzle(),
        last in prop::sample::select(Technique::ALL),
        gap in prop::sample::select(Technique::ALL),
    ) {
        let truth = puzzle.rate().unwrap();
        for choice in [Techniques::up_to_technique(last), Techniques::ALL.without(gap), Techniques::BASIC] {
            let grade = puzzle.rate_with(choice).unwrap();
            let is_true_bound = grade.rating().is_lower_bound() && grade.rating().tenths() <= truth.rating().tenths();
            prop_assert!(grade == truth || is_true_bound, "{} for {}", grade, truth);
            prop_assert_eq!(grade.difficulty(), truth.difficulty());
        }
        let (mut steps, with_trials) = (puzzle.steps().unwrap(), Techniques::up_to(Difficulty::Medium).with(Technique::TrialAndError));
        let collected: Grade = std::iter::from_fn(|| steps.next_with(with_trials)).collect();
        prop_assert_eq!(collected.difficulty(), truth.difficulty());
        prop_assert_eq!(puzzle.rate_with(Techniques::ALL.preferring(Techniques::SINGLES)), Ok(truth));
    }
}
