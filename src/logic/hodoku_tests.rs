//! Checks the techniques against Bernhard Hobiger's regression library for HoDoKu.
//!
//! Its positions often have easier steps too, so this asks each rung for all that it can find,
//! which the public calls do not.

use std::collections::BTreeMap;
use std::vec::Vec;
use std::{env, format, fs, println};

use super::deduction::{Argument, CONTINUE, Deduction, Effect, Flow, Sink};
use super::ladder::LADDER;
use super::{Position, Rating, Step, Technique, Technique::*};
use crate::grid::{Board, Cell, Digit};

/// How the library's step must show among those found.
#[derive(Clone, Copy)]
enum Match {
    /// One step, of one of these techniques, has exactly its effect.
    Exactly(&'static [Technique]),
    /// The steps have its effect between them: the library joins what the scale takes one by one.
    Together,
}
use Match::{Exactly, Together};

/// The library's codes, its name for them, the rung that searches, and how to compare.
const SHARED: &[(&[&str], &str, Technique, Match)] = &[
    (&["0000"], "Full House", LastCell, Exactly(&[LastCell])),
    (&["0002"], "Hidden Single", HiddenSingle, Exactly(&[HiddenSingle])),
    (&["0003"], "Naked Single", NakedSingle, Exactly(&[NakedSingle])),
    (&["0100"], "Pointing", Pointing, Exactly(&[Pointing])),
    (&["0101"], "Claiming", Claiming, Exactly(&[Claiming])),
    (&["0110", "0200"], "Naked Pair", NakedPair, Exactly(&[NakedPair])),
    (&["0111", "0201"], "Naked Triple", NakedTriple, Exactly(&[NakedTriple])),
    (&["0202"], "Naked Quad", NakedQuad, Exactly(&[NakedQuad])),
    (&["0210"], "Hidden Pair", HiddenPair, Exactly(&[HiddenPair])),
    (&["0211"], "Hidden Triple", HiddenTriple, Exactly(&[HiddenTriple])),
    (&["0212"], "Hidden Quad", HiddenQuad, Exactly(&[HiddenQuad])),
    (&["0300"], "X-Wing", XWing, Exactly(&[XWing])),
    (&["0301"], "Swordfish", Swordfish, Exactly(&[Swordfish])),
    (&["0302"], "Jellyfish", Jellyfish, Exactly(&[Jellyfish])),
    (&["0310", "0320"], "Finned and Sashimi X-Wing", Skyscraper, Together),
    (&["0400"], "Skyscraper", Skyscraper, Exactly(&[Skyscraper])),
    (&["0401"], "2-String Kite", Skyscraper, Exactly(&[TwoStringKite])),
    (&["0402"], "Empty Rectangle", Skyscraper, Exactly(&[EmptyRectangle, TurbotFish])),
    (&["0403"], "Turbot Fish", Skyscraper, Exactly(&[Skyscraper, TwoStringKite, TurbotFish])),
    (&["0404", "0405"], "Dual Kite and Empty Rectangle", Skyscraper, Together),
    (&["0600"], "Uniqueness Test 1", UniqueRectangle, Exactly(&[UniqueRectangle])),
    (&["0601", "0604"], "Uniqueness Test 2 and 5", UniqueRectangle, Exactly(&[UniqueRectangle])),
    (&["0602"], "Uniqueness Test 3", UniqueRectangle, Together),
    (&["0603"], "Uniqueness Test 4", UniqueRectangle, Exactly(&[UniqueRectangle])),
    (&["0610"], "BUG + 1", BivalueUniversalGrave, Exactly(&[BivalueUniversalGrave])),
    (&["0701"], "X-Chain", XCycle, Together),
    (&["0702", "0703"], "XY-Chain and Remote Pair", Cycle, Together),
    (&["0706", "0707", "0708"], "Nice Loop and AIC", Cycle, Together),
    (&["0800"], "XY-Wing", XyWing, Exactly(&[XyWing])),
    (&["0801"], "XYZ-Wing", XyzWing, Exactly(&[XyzWing])),
    (&["0803"], "W-Wing", Cycle, Together),
];

impl Sink for Vec<Deduction> {
    fn wants(&self, _: Rating) -> bool {
        true
    }

    fn take(&mut self, argument: &Argument, effect: &Effect) -> Flow {
        self.push(Deduction { argument: *argument, effect: *effect });
        CONTINUE
    }
}

fn all_steps(position: &Position, technique: Technique) -> Vec<Step> {
    let mut found = Vec::new();
    for rung in LADDER.iter().filter(|rung| rung.technique == technique) {
        assert!((rung.find)(position, technique, &mut found).is_continue());
    }
    found.iter().map(|deduction| Step::new(deduction, position.candidates())).collect()
}

/// Reads triples of digit, row and column.
fn marks(list: &str) -> Vec<(Cell, Digit)> {
    let mark = |triple: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'1'));
        (Cell::at(row, column).unwrap(), Digit::ALL[digit])
    };
    sorted(list.split_whitespace().map(mark))
}

fn sorted(marks: impl Iterator<Item = (Cell, Digit)>) -> Vec<(Cell, Digit)> {
    let mut marks: Vec<_> = marks.collect();
    marks.sort();
    marks
}

fn is_found(fields: &[&str], rung: Technique, comparison: Match) -> bool {
    let board: Board = fields[3].replace('+', "").parse().unwrap();
    let mut position = Position::new(&board);
    position.remove_all(&marks(fields[4]).into_iter().collect());
    let (removals, placements) = (marks(fields[5]), marks(fields[6]));
    let steps = all_steps(&position, rung);
    match comparison {
        Exactly(techniques) => steps.iter().any(|step| {
            techniques.contains(&step.technique())
                && sorted(step.removals()) == removals
                && step.placement().as_slice() == placements
        }),
        Together => {
            let found: Vec<_> = steps.iter().flat_map(Step::removals).collect();
            !removals.is_empty() && removals.iter().all(|mark| found.contains(mark))
        }
    }
}

/// Prints the count for each technique under `--nocapture`.
#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn finds_the_steps_that_hodoku_expects() {
    let folder = env::var("NINEFOLD_SHARED").unwrap();
    let text = fs::read_to_string(format!("{folder}/corpus/techniques.txt")).unwrap();
    let mut counts = BTreeMap::new();
    let mut misses = Vec::new();
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some(&(codes, name, rung, comparison)) =
            SHARED.iter().find(|(codes, ..)| codes.contains(&code))
        else {
            continue;
        };
        let passes = is_found(&fields, rung, comparison) == (variant != "x");
        let (passed, total) = counts.entry((codes, name)).or_insert((0, 0));
        (*passed, *total) = (*passed + usize::from(passes), *total + 1);
        // A rectangle that has lost one of its own marks is not on the scale, and would be unsound
        // for a puzzle that is given as pencil marks.
        let is_excused = rung == UniqueRectangle && variant == "2";
        if !passes && !is_excused {
            misses.push(line);
        }
    }
    for ((_, name), (passed, total)) in &counts {
        println!("{name}: {passed} of {total}");
    }
    assert_eq!(counts.len(), SHARED.len());
    assert!(misses.is_empty(), "{misses:#?}");
}
