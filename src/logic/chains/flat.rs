//! The levels that take no inner steps: plain chains, Nishio, and static and dynamic forcing chains.

use core::mem;

use super::cache::Cache;
use super::chain::{Chain, Collector, Trails};
use super::choices::{Choice, Options};
use super::marks::{Fact, Mark};
use super::search::Search;
use super::survey::Survey;
use super::trail::{Proof, Reach, Rules, Trail, Walk};
use super::{forcing, plain};
use crate::grid::CellSet;
use crate::logic::search::deduction::{CONTINUE, Deduction, Flow};
use crate::logic::{FAVOURS_SPEED, Technique};

pub(super) struct Flat<'a> {
    /// Any of the plain techniques stands for them all.
    technique: Technique,
    rules: Rules,
    pub(super) options: &'a Options,
    /// The cells that its trails may pass through.
    pub(super) cells: CellSet,
    pub(super) survey: &'a Survey,
    /// Whether a chain of one digit is possible.
    pub(super) has_promising_digit: bool,
    cache: &'a mut Cache<Trail>,
}

impl<'a> Flat<'a> {
    pub(super) fn new(
        technique: Technique,
        options: &'a Options,
        cache: &'a mut Cache<Trail>,
    ) -> Self {
        cache.clear();
        let (rules, cells, survey) = (Rules::of(technique), CellSet::ALL, &Survey::ANYTHING);
        Self { technique, rules, options, cells, survey, has_promising_digit: true, cache }
    }

    pub(super) fn with_survey<'b>(&'b mut self, survey: &'b Survey) -> Flat<'b> {
        Flat { survey, cache: self.cache, ..*self }
    }

    /// Makes the trail of `start` that of its plain chains. See [`Walk::spread`].
    #[inline(never)]
    pub(super) fn spread(
        &mut self,
        technique: Technique,
        start: Fact,
        useful: &Options,
        wants: &dyn Fn(Reach) -> bool,
    ) {
        let mut walk = Walk::new(&mut self.cache.latest, self.options, Rules::of(technique), start);
        walk.keep_within(self.cells);
        walk.spread(useful, wants);
        self.cache.work += 1;
    }

    /// Readies the trail of a `chain`, if that is a plain one.
    #[inline(never)]
    pub(super) fn retrace(&mut self, chain: &Chain) {
        if let Some(&start) = chain.shape.starts(chain.conclusion, self.options).first()
            && self.rules.is_plain
        {
            let mut linked = Options::NONE;
            linked.insert_linked(self.options);
            self.spread(chain.technique, start, &linked, &|_| true);
        }
    }
}

impl Trails for Flat<'_> {
    fn options(&self) -> &Options {
        self.options
    }

    fn follow(&mut self, start: Fact) -> &Trail {
        if self.rules.is_plain {
            return &self.cache.latest;
        }
        self.cache.get(start, |trail| {
            let mut walk = Walk::new(trail, self.options, self.rules, start);
            walk.keep_within(self.cells);
            _ = walk.run();
        })
    }

    fn is_refuted(&mut self, mark: Mark) -> bool {
        self.survey.refuted.contains(mark)
    }

    fn is_agreeing(&mut self, choice: Choice) -> bool {
        self.survey.agreeing.contains(choice)
    }

    fn take_work(&mut self) -> u32 {
        mem::take(&mut self.cache.work).0
    }

    fn prove(&mut self, start: Fact, end: Fact, proof: &mut Proof) -> usize {
        let options = self.options;
        self.follow(start).prove(end, options, proof, |_, _| {});
        0
    }
}

impl Search for Flat<'_> {
    fn run(&mut self, collector: &mut dyn Collector) -> Flow {
        if self.technique == Technique::Nishio && !self.has_promising_digit {
            return CONTINUE;
        }
        // Without a mixed chain, there is none of one digit, and none of cells with two marks.
        let rules =
            Rules::of(if self.rules.is_plain { Technique::ForcingChain } else { self.technique });
        let survey =
            if FAVOURS_SPEED { &Survey::flat(self.options, rules) } else { &Survey::ANYTHING };
        match self.rules.is_plain {
            _ if survey.removed.is_empty() => CONTINUE,
            true => plain::search(&mut self.with_survey(survey), collector),
            false => forcing::search(self.technique, &mut self.with_survey(survey), collector),
        }
    }

    fn explain(&mut self, chain: &Chain) -> Deduction {
        self.retrace(chain);
        chain.to_deduction(self)
    }
}
