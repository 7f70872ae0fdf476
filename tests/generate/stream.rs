//! Slicing and skipping do not change the stream.

use std::sync::Mutex;

use ninefold::{Difficulty, Generator, Puzzle, Symmetry};

use crate::all_options;
use crate::golden::generator;

fn in_slices(generator: &mut Generator, budget: u32) -> Puzzle {
    (0..1_000_000).find_map(|_| generator.run(budget).unwrap()).expect("every slice makes progress")
}

#[test]
fn any_budget_gives_the_same_puzzles() {
    for (tier, symmetry) in all_options() {
        let mut sliced = generator(11, tier, symmetry);
        for (whole, budget) in sliced.clone().zip([1, 2, 7, 100]) {
            assert_eq!(in_slices(&mut sliced, budget), whole, "{sliced:?}");
        }
    }
}

#[test]
fn a_small_budget_pauses() {
    let mut generator = Generator::new(0);
    assert!((0..100_000).all(|_| generator.run(0) == Ok(None)));
    assert!((0..81).all(|_| generator.run(1) == Ok(None)));
    assert_eq!(generator.next(), Generator::new(0).next());
}

#[test]
fn a_puzzle_can_be_made_on_its_own() {
    let start = Generator::new(4).difficulty(Difficulty::Medium);
    for (index, puzzle) in start.clone().take(5).enumerate() {
        assert_eq!(start.clone().starting_at(index as u64).next(), Some(puzzle));
        let mut begun = start.clone();
        assert_eq!(begun.run(150), Ok(None));
        assert_eq!(begun.nth(index), Some(puzzle));
    }
    assert_eq!(start.clone().nth(4_000_000_000), start.starting_at(4_000_000_000).next());
}

#[test]
fn the_stream_wraps_around() {
    assert_eq!(Generator::new(1).starting_at(u64::MAX).nth(1), Generator::new(1).next());
}

#[test]
fn changing_an_option_drops_the_work_in_hand() {
    let changes: [fn(Generator) -> Generator; 3] = [
        |generator| generator.difficulty(Difficulty::Easy),
        |generator| generator.symmetry(Symmetry::Mirror),
        |generator| generator.starting_at(3),
    ];
    for change in changes {
        for budget in (0..500).step_by(20) {
            let mut begun = Generator::new(8);
            assert_eq!(begun.run(budget), Ok(None));
            assert_eq!(change(begun).next(), change(Generator::new(8)).next());
        }
    }
}

#[test]
fn a_generator_can_live_in_a_static() {
    static GENERATOR: Mutex<Generator> = Mutex::new(Generator::new(6).symmetry(Symmetry::Diagonal));
    let puzzle = in_slices(&mut GENERATOR.lock().unwrap(), 5);
    assert_eq!(Some(puzzle), generator(6, None, Symmetry::Diagonal).next());
}

#[cfg(feature = "std")]
#[test]
fn seeds_from_the_system_differ_and_can_be_replayed() {
    let mut generator = Generator::from_entropy();
    assert_ne!(generator.seed(), Generator::from_entropy().seed());
    assert_eq!(generator.next(), Generator::new(generator.seed()).next());
}

#[cfg(all(feature = "std", unix))]
#[test]
#[allow(unsafe_code, reason = "`pre_exec` is std's only way to run code after a fork")]
fn seeds_from_the_system_differ_after_a_fork() {
    use std::io::Write;
    use std::os::unix::process::CommandExt;

    // This sets up whatever state the children could inherit.
    let _ = Generator::from_entropy();
    let [first, second] = [(); 2].map(|()| {
        let (reader, mut writer) = std::io::pipe().unwrap();
        let report = move || write!(writer, "{}", Generator::from_entropy().seed());
        // SAFETY: the child neither allocates nor takes a lock before it starts the program.
        unsafe { std::process::Command::new("true").pre_exec(report).status().unwrap() };
        std::io::read_to_string(reader).unwrap()
    });
    assert_ne!(first, second);
}
