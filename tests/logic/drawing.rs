//! A step's data is enough to draw it and to say it.

use std::fmt;

use ninefold::{Arrow, Candidates, CellSet, House, MarkGroup, Pattern, Step};

use crate::techniques::examples;

// The crate's own sentences, built here from nothing but the public API.
#[path = "../../src/logic/sentence.rs"]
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
        // A link of a dynamic chain is strong only once earlier links have removed other marks.
        let is_dynamic =
            ["Nishio", "Dynamic Forcing Chains"].contains(&&*step.technique().to_string());
        assert!(is_link(arrow, arrow.is_strong && !is_dynamic, &marks), "{step:?} {arrow:?}");
    }
    match step.pattern() {
        Pattern::TwoStrongLinks { .. } => assert_eq!(arrows.len(), 3, "{step:?}"),
        Pattern::ThreeStrongLinks { .. } => assert_eq!(arrows.len(), 5, "{step:?}"),
        Pattern::Wing { .. } => assert_eq!(arrows.len(), 4, "{step:?}"),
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
    from.cells.is_disjoint(to.cells)
        && House::ALL.iter().any(|house| {
            let places: CellSet =
                house.cells().iter().filter(|&cell| marks[cell].contains(to.digit)).collect();
            if is_strong { both == places } else { both.is_subset(places) }
        })
}

struct Translation<F>(F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Translation<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

#[test]
fn the_sentences_need_only_public_data() {
    let say =
        |write: &dyn Fn(&mut fmt::Formatter<'_>) -> fmt::Result| Translation(write).to_string();
    for (_, step, _) in examples() {
        assert_eq!(say(&|f| sentence::write_step(f, &step)), step.to_string());
        for link in step.links() {
            assert_eq!(say(&|f| sentence::write_link(f, &link)), link.to_string());
        }
    }
}
