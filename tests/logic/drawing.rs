//! A step's data is enough to draw it and to say it.

use std::fmt;

use ninefold::{Arrow, Candidates, CellSet, Game, House, MarkGroup, Pattern, Step};

use crate::techniques::examples;

// The crate's own sentences, built here from nothing but the public API.
#[path = "../../src/logic/explaining/sentence.rs"]
mod sentence;

/// Checks that all there is to draw lies on real marks, and that each line says something true.
pub(crate) fn check_drawing(step: &Step) {
    let (marks, arrows): (_, Vec<_>) = (step.candidates(), step.arrows().collect());
    assert!(step.key_cells().is_subset(step.cells()), "{step:?}");
    assert!(step.marks().next().is_some(), "{step:?}");
    for (cell, digit) in step.marks() {
        assert!(marks[cell].contains(digit) && step.cells().contains(cell), "{step:?}");
    }
    for arrow in &arrows {
        for MarkGroup { cells, digit, .. } in [arrow.from, arrow.to] {
            let is_marked = |cell| step.marks().any(|mark| mark == (cell, digit));
            assert!(!cells.is_empty() && cells.iter().all(is_marked), "{step:?} {arrow:?}");
            assert!(step.digits().contains(digit), "{step:?} {arrow:?}");
        }
        let is_conditional = step.is_conditional(arrow);
        assert!(is_link(arrow, false, &marks), "{step:?} {arrow:?}");
        let holds_as_drawn = is_link(arrow, arrow.is_strong, &marks);
        assert_eq!(holds_as_drawn, !is_conditional, "{step:?} {arrow:?}");
        let name = step.technique().to_string();
        let is_dynamic = ["Nishio", "Dynamic", "Nested"].iter().any(|word| name.contains(word));
        assert!(is_dynamic || !is_conditional, "{step:?} {arrow:?}");
    }
    match step.pattern() {
        Pattern::TwoStrongLinks { .. } => assert_eq!(arrows.len(), 3, "{step:?}"),
        Pattern::ThreeStrongLinks { .. } => assert_eq!(arrows.len(), 5, "{step:?}"),
        Pattern::Wing { .. } => assert_eq!(arrows.len(), 4, "{step:?}"),
        Pattern::WWing { .. } => assert_eq!(arrows.len(), 5, "{step:?}"),
        Pattern::XyChain { .. } => assert_eq!(arrows.len(), 2 * step.cells().len() - 1, "{step:?}"),
        Pattern::Colouring { .. } => assert!(arrows.len() >= step.cells().len() - 1, "{step:?}"),
        Pattern::Cycle { .. } => {
            let ends: Vec<_> = arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]).collect();
            let is_joined = |end| ends.iter().filter(|&other| other == end).count() == 2;
            assert!(!ends.is_empty() && ends.iter().all(is_joined), "{step:?} is not closed");
            assert_eq!(step.digits(), ends.iter().map(|end| end.digit).collect(), "{step:?}");
        }
        _ => {}
    }
}

/// Whether the ends share a cell or a house, and for a strong link have it to themselves.
fn is_link(&Arrow { from, to, .. }: &Arrow, is_strong: bool, marks: &Candidates) -> bool {
    if from.digit != to.digit {
        let cell = from.cells.single().filter(|_| from.cells == to.cells);
        return cell.is_some_and(|cell| !is_strong || marks[cell].len() == 2);
    }
    let both = from.cells | to.cells;
    if !is_strong {
        let has_digit = |cell| marks[cell].contains(to.digit);
        return both.iter().all(has_digit)
            && from.cells.iter().all(|cell| to.cells.is_subset(cell.peers()));
    }
    from.cells.is_disjoint(to.cells)
        && House::ALL.iter().any(|house| {
            let places: CellSet =
                house.cells().iter().filter(|&cell| marks[cell].contains(to.digit)).collect();
            both == places
        })
}

#[test]
fn a_copy_of_the_sentences_says_the_same() {
    fn say(write: impl Fn(&mut String) -> fmt::Result) -> String {
        let mut text = String::new();
        write(&mut text).unwrap();
        text
    }
    for (puzzle, step, _) in examples() {
        assert_eq!(say(|text| sentence::write_step(text, &step)), step.to_string());
        for link in step.links() {
            assert_eq!(say(|text| sentence::write_link(text, &link)), link.to_string());
        }
        let mut game: Game = Game::new(&puzzle).unwrap();
        while let Some(hint) = game.apply_hint() {
            assert_eq!(say(|text| sentence::write_hint(text, &hint)), hint.to_string());
            for nudge in hint.nudges() {
                assert_eq!(say(|text| sentence::write_nudge(text, nudge)), nudge.to_string());
            }
        }
    }
}
