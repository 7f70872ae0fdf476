//! One position for each technique, and choices of techniques.

use ninefold::{Board, Difficulty, Generator, Step, Technique, Techniques};
use proptest::prelude::*;

use crate::common::strategies;
use crate::soundness::check_step;

/// For each technique, a generated puzzle and the first step of that technique on its path.
/// FROZEN under 5.0, but for the wording.
const EXAMPLES: &str = include_str!("techniques.txt");

/// Each example's step, as found now, with what it should print.
pub(crate) fn examples() -> impl Iterator<Item = (Board, Step, &'static str)> {
    let lines: Vec<_> = EXAMPLES.lines().collect();
    let pairs: Vec<_> = lines.chunks(3).map(|lines| (lines[0], lines[1])).collect();
    pairs.into_iter().map(|(puzzle, expected)| {
        let puzzle = Board::from_ascii(puzzle.as_bytes()).unwrap();
        let technique = expected[4..].split(':').next().unwrap().parse().unwrap();
        let mut path = path_with(&puzzle, Techniques::BASIC.with(technique));
        (puzzle, path.find(|step| step.technique() == technique).expect(expected), expected)
    })
}

fn path_with(puzzle: &Board, techniques: Techniques) -> impl Iterator<Item = Step> + use<> {
    let mut steps = puzzle.steps().unwrap();
    std::iter::from_fn(move || steps.next_with(techniques))
}

#[test]
fn each_technique_finds_its_example() {
    let mut missing = Technique::ALL.to_vec();
    for (puzzle, step, expected) in examples() {
        assert_eq!(format!("{} {}: {step}", step.rating(), step.technique()), expected);
        check_step(&step, &puzzle.solve().unwrap());
        missing.retain(|&technique| technique != step.technique());
    }
    // The first never has a step, and the second is tested on a puzzle that no technique solves.
    assert_eq!(missing, [Technique::DirectClaiming, Technique::TrialAndError]);
}

#[test]
fn techniques_parse_from_their_names() {
    for &technique in Technique::ALL {
        let name = technique.to_string();
        let names = [name.to_lowercase().replace(' ', "-"), name.to_uppercase(), name];
        assert_eq!(names.map(|name| name.parse()), [Ok(technique); 3]);
    }
    let others =
        ["y-wing", "pointing-pair", "box-line-reduction", "full-house", "simple-coloring", "XWing"];
    let names = ["XY-Wing", "Pointing", "Claiming", "Last Cell", "Simple Colouring", "X-Wing"];
    assert_eq!(others.map(|name| name.parse::<Technique>().unwrap().to_string()), names);
    let message = "x wings".parse::<Technique>().unwrap_err().to_string();
    assert!(message.starts_with("the name must be one of Last Cell, Hidden Single, "), "{message}");
}

#[test]
fn a_choice_holds_what_it_was_given() {
    use Technique::*;

    let members = |choice: Techniques| -> Vec<_> {
        Technique::ALL.iter().copied().filter(|&technique| choice.contains(technique)).collect()
    };
    assert_eq!(members(Techniques::NONE), []);
    assert_eq!(members(Techniques::ALL), Technique::ALL);
    assert_eq!(members(Techniques::SINGLES.without(LastCell)), [HiddenSingle, NakedSingle]);
    assert_eq!(members(Techniques::up_to(Difficulty::Easy)), [LastCell, HiddenSingle]);
    assert_eq!(members(Techniques::up_to_technique(XWing)).last(), Some(&XWing));
    assert_eq!(Techniques::from_iter(members(Techniques::SINGLES)), Techniques::SINGLES);
    assert_eq!(format!("{:?}", Techniques::of(XWing)), "{XWing}");
}

#[test]
fn a_teacher_offers_a_naked_single_before_a_direct_hidden_pair() {
    let teacher = Techniques::BASIC.preferring(Techniques::SINGLES);
    let mut reordered = 0;
    for puzzle in Generator::new(2).take(200) {
        let mut steps = puzzle.givens.steps().unwrap();
        while let (Some(easiest), single, Some(step)) = (
            steps.clone().next_basic().map(|step| step.technique()),
            steps.clone().next_with(Techniques::SINGLES),
            steps.next_with(teacher),
        ) {
            check_step(&step, &puzzle.solution);
            assert!(Techniques::SINGLES.contains(step.technique()) || single.is_none(), "{step:?}");
            reordered += usize::from(
                (step.technique(), easiest)
                    == (Technique::NakedSingle, Technique::DirectHiddenPair),
            );
        }
    }
    assert!(reordered > 0);
}

proptest! {
    #![proptest_config(strategies::config(40))]

    #[test]
    fn a_choice_up_to_a_tier_stops_where_the_path_passes_it(puzzle in strategies::proper_puzzle()) {
        for tier in Difficulty::ALL {
            let expected = puzzle.steps().unwrap().take_while(|step| step.rating().difficulty() <= tier);
            prop_assert!(path_with(&puzzle, Techniques::up_to(tier)).eq(expected));
        }
    }

    /// Asking for one technique must neither rely on the easier ones, nor disturb the path.
    #[test]
    fn any_technique_is_sound_on_its_own(puzzle in strategies::proper_puzzle(), skipped in 0..40usize) {
        let (solution, mut steps) = (puzzle.solve().unwrap(), puzzle.steps().unwrap());
        let mut board = puzzle;
        for (cell, digit) in steps.by_ref().take(skipped).filter_map(|step| step.placement()) {
            board.set(cell, Some(digit));
        }
        for &technique in Technique::ALL {
            let mut fresh = board.steps_from(steps.candidates()).unwrap();
            let step = steps.next_with(Techniques::of(technique));
            prop_assert_eq!(step, fresh.next_with(Techniques::of(technique)));
            prop_assert_eq!(steps.clone().next_basic(), fresh.next_basic());
            if let Some(step) = step {
                prop_assert_eq!(step.technique(), technique);
                check_step(&step, &solution);
                step.placement().inspect(|&(cell, digit)| board.set(cell, Some(digit)));
            }
        }
    }
}

#[test]
fn one_technique_is_found_though_easier_steps_exist() {
    // In a house with three blanks, a naked pair always comes with a hidden single.
    let has_small_house = |step: Step| {
        let blanks = |house: ninefold::House| {
            house.cells().iter().filter(|&cell| step.candidates()[cell].len() > 1).count()
        };
        step.houses().all(|house| blanks(house) == 3)
    };
    let pairs = Generator::new(3).clues(50..=55).take(50).filter_map(|puzzle| {
        puzzle.givens.next_step_with(Techniques::of(Technique::NakedPair)).unwrap()
    });
    assert!(pairs.into_iter().any(has_small_house));
}
