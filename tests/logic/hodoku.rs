//! Checks the techniques against Bernhard Hobiger's regression library for HoDoKu.

use std::collections::BTreeMap;

use ninefold::{Board, Candidates, Cell, Digit, Step, Technique, Technique::*};

use crate::common::corpus;

/// How the library's step must show among those found.
#[derive(Clone, Copy)]
enum Match {
    /// One step has exactly its effect.
    Exactly,
    /// The steps have its effect between them: the library joins what ninefold takes one by one.
    Together,
}
use Match::{Exactly, Together};

const TWO_LINKS: &[Technique] =
    &[Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, GroupedTurbotFish];

/// The library's codes, its name for them, the techniques that must find them, and how to compare.
const SHARED: &[(&[&str], &str, &[Technique], Match)] = &[
    (&["0000"], "Full House", &[LastCell], Exactly),
    (&["0002"], "Hidden Single", &[HiddenSingle], Exactly),
    (&["0003"], "Naked Single", &[NakedSingle], Exactly),
    (&["0100"], "Pointing", &[Pointing], Exactly),
    (&["0101"], "Claiming", &[Claiming], Exactly),
    (&["0110", "0200"], "Naked Pair", &[NakedPair], Exactly),
    (&["0111", "0201"], "Naked Triple", &[NakedTriple], Exactly),
    (&["0202"], "Naked Quad", &[NakedQuad], Exactly),
    (&["0210"], "Hidden Pair", &[HiddenPair], Exactly),
    (&["0211"], "Hidden Triple", &[HiddenTriple], Exactly),
    (&["0212"], "Hidden Quad", &[HiddenQuad], Exactly),
    (&["0300"], "X-Wing", &[XWing], Exactly),
    (&["0301"], "Swordfish", &[Swordfish], Exactly),
    (&["0302"], "Jellyfish", &[Jellyfish], Exactly),
    (&["0310", "0320"], "Finned X-Wing", &[FinnedXWing], Exactly),
    (&["0311", "0321"], "Finned Swordfish", &[FinnedSwordfish], Exactly),
    (&["0312", "0322"], "Finned Jellyfish", &[FinnedJellyfish], Exactly),
    (&["0400"], "Skyscraper", &[Skyscraper], Exactly),
    (&["0401"], "2-String Kite", &[TwoStringKite], Exactly),
    (&["0402"], "Empty Rectangle", &[EmptyRectangle, TurbotFish], Exactly),
    (&["0403"], "Turbot Fish", &[Skyscraper, TwoStringKite, TurbotFish], Exactly),
    (&["0404", "0405"], "Dual Kite and Empty Rectangle", TWO_LINKS, Together),
    (&["0500", "0501"], "Simple Colors", &[SimpleColouring], Exactly),
    (&["0600"], "Uniqueness Test 1", &[UniqueRectangle], Exactly),
    (&["0601", "0604"], "Uniqueness Test 2 and 5", &[UniqueRectangle], Exactly),
    (&["0602"], "Uniqueness Test 3", &[UniqueRectangle], Together),
    (&["0603"], "Uniqueness Test 4", &[UniqueRectangle], Exactly),
    (&["0610"], "BUG + 1", &[BivalueUniversalGrave], Exactly),
    (&["0701"], "X-Chain", &[XCycle, XChain], Together),
    (&["0702"], "XY-Chain", &[XyChain], Exactly),
    (&["0703"], "Remote Pair", &[XyChain], Exactly),
    (&["0706", "0707", "0708"], "Nice Loop and AIC", &[Cycle, ForcingChain], Together),
    (&["0800"], "XY-Wing", &[XyWing], Exactly),
    (&["0801"], "XYZ-Wing", &[XyzWing], Exactly),
    (&["0803"], "W-Wing", &[WWing], Exactly),
    (&["0901"], "ALS-XZ", &[AlsXz], Exactly),
];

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

fn is_found(fields: &[&str], techniques: &[Technique], comparison: Match) -> bool {
    let board: Board = fields[3].replace('+', "").parse().unwrap();
    let mut candidates = Candidates::from(board);
    marks(fields[4]).into_iter().for_each(|(cell, digit)| _ = candidates[cell].remove(digit));
    let (removals, placements) = (marks(fields[5]), marks(fields[6]));
    let (choice, mut steps) = (techniques.iter().copied().collect(), Vec::new());
    if fields[4].is_empty() {
        board.for_each_step(choice, |step| steps.push(step)).unwrap();
    } else {
        candidates.for_each_step(choice, |step| steps.push(step)).unwrap();
    }
    match comparison {
        Exactly => steps.iter().any(|step| {
            sorted(step.removals()) == removals && step.placement().as_slice() == placements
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
    let text = corpus::text("corpus/techniques.txt");
    let mut counts = BTreeMap::new();
    let mut misses = Vec::new();
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some(&(codes, name, techniques, comparison)) =
            SHARED.iter().find(|(codes, ..)| codes.contains(&code))
        else {
            continue;
        };
        let passes = is_found(&fields, techniques, comparison) == (variant != "x");
        let (passed, total) = counts.entry((codes, name)).or_insert((0, 0));
        (*passed, *total) = (*passed + usize::from(passes), *total + 1);
        // A rectangle that has lost one of its own marks is not on the scale, and would be unsound
        // for a puzzle that is given as pencil marks.
        let is_excused = techniques == [UniqueRectangle] && variant == "2";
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
