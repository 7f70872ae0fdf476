//! Every step that applies in a position.
//!
//! Finders meet the same conclusion many times, and there is no heap to remember them all. So the
//! conclusions are put in an order, and each run of a finder gives the next few.

use core::cmp::Ordering;
use core::mem;

use super::deduction::{Argument, CONTINUE, Deduction, Effect, Flow, Sink};
use crate::grid::CellSet;
use crate::logic::scale::technique_bits::TechniqueBits;
use crate::logic::{MarkSet, Position, Rating, Step, Techniques};

/// A technique and the marks that it settles, in a form that sorts.
type Conclusion = (u8, [[u32; 3]; 9]);

fn conclusion(Deduction { argument, effect }: &Deduction) -> Conclusion {
    let marks = match *effect {
        Effect::Place(cell, digit) => MarkSet::of(digit, CellSet::of(cell)),
        Effect::Remove(marks) => marks,
    };
    (argument.technique as u8, marks.by_digit().map(CellSet::bands))
}

/// Keeps the easiest deduction for each of the first conclusions that come `after` a given one.
struct Batch {
    allowed: TechniqueBits,
    limit: Rating,
    after: Option<Conclusion>,
    sorted: heapless::Vec<Deduction, 16>,
}

impl Sink for Batch {
    fn limit(&self) -> Rating {
        self.limit
    }

    fn take(&mut self, &argument: &Argument, &effect: &Effect) -> Flow {
        let new = Deduction { argument, effect };
        let key = conclusion(&new);
        if argument.rating >= self.limit
            || !self.allowed.contains(argument.technique)
            || Some(key) <= self.after
        {
            return CONTINUE;
        }
        // The new one takes its place in the order, and pushes each later one along.
        let mut moving = new;
        for kept in &mut self.sorted {
            match conclusion(kept).cmp(&key) {
                Ordering::Less => {}
                Ordering::Equal if argument.rating < kept.argument.rating => {
                    *kept = new;
                    return CONTINUE;
                }
                Ordering::Equal => return CONTINUE,
                Ordering::Greater => mem::swap(kept, &mut moving),
            }
        }
        // One that no longer fits is left for the next run.
        _ = self.sorted.push(moving);
        CONTINUE
    }
}

impl Position {
    pub(crate) fn for_each_step(&self, techniques: &Techniques, visit: &mut dyn FnMut(Step)) {
        let (allowed, limit) = (techniques.chosen, techniques.limit());
        for (rung, find) in techniques.rungs(allowed) {
            let mut batch = Batch { allowed, limit, after: None, sorted: heapless::Vec::new() };
            loop {
                _ = find(self, rung.technique, &mut batch);
                batch.sorted.iter().for_each(|found| visit(Step::new(found, self.candidates())));
                if !batch.sorted.is_full() {
                    break;
                }
                batch.after = batch.sorted.last().map(conclusion);
                batch.sorted.clear();
            }
        }
    }
}
