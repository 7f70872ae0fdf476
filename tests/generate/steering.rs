//! Clues, techniques, ratings and efforts: the puzzles are as asked, and as `docs/generating.md` specifies.

use std::ops::RangeInclusive;

use ninefold::Difficulty::{self, *};
use ninefold::Technique::{self, *};
use ninefold::{Board, GenerateError, Generator, Rating, Symmetry, Techniques};

use crate::common::reference;
use crate::golden::generator;
use crate::image;
use crate::specification::{Groups, board, fill_and_dig, source};

/// Some options, with the bounds in tenths that the procedure takes from them.
#[derive(Clone, Debug, Default)]
struct Wish {
    tier: Option<Difficulty>,
    symmetry: Symmetry,
    clues: Option<RangeInclusive<usize>>,
    ratings: Option<RangeInclusive<u8>>,
    /// With its base rating.
    technique: Option<(Technique, u8)>,
    /// With the base rating of each.
    choice: Option<(Techniques, &'static [u8])>,
    effort: Option<RangeInclusive<u32>>,
    lowest: u8,
    limit: u8,
}

fn wishes() -> Vec<Wish> {
    let any = || Wish { limit: 120, ..Wish::default() };
    let tier = |tier, lowest, limit| Wish { tier: Some(tier), lowest, limit, ..any() };
    let technique = |technique, lowest, limit| Wish {
        technique: Some((technique, lowest)),
        lowest,
        limit,
        ..any()
    };
    let singles = Some((Techniques::SINGLES, &[10, 12, 23][..]));
    vec![
        Wish { clues: Some(30..=30), ..any() },
        Wish { clues: Some(0..=23), ..any() },
        Wish { clues: Some(78..=99), symmetry: Symmetry::QuarterTurn, ..any() },
        Wish { clues: Some(38..=42), ..tier(Easy, 0, 15) },
        Wish { clues: Some(26..=28), symmetry: Symmetry::HalfTurn, ..tier(Easy, 0, 15) },
        Wish { clues: Some(33..=36), symmetry: Symmetry::Mirror, ..tier(Medium, 15, 25) },
        Wish { clues: Some(40..=45), symmetry: Symmetry::QuarterTurn, ..tier(Hard, 25, 40) },
        Wish { clues: Some(36..=36), symmetry: Symmetry::Diagonal, ..tier(Extreme, 50, 120) },
        Wish { ratings: Some(30..=38), lowest: 30, limit: 39, ..any() },
        Wish { ratings: Some(20..=42), ..tier(Expert, 40, 43) },
        technique(LastCell, 10, 11),
        technique(DirectPointing, 17, 18),
        technique(XWing, 32, 33),
        Wish { clues: Some(30..=34), symmetry: Symmetry::HalfTurn, ..technique(XyWing, 42, 43) },
        technique(UniqueRectangle, 45, 49),
        Wish { effort: Some(100..=120), ..any() },
        Wish { effort: Some(900..=1000), symmetry: Symmetry::HalfTurn, ..any() },
        Wish { effort: Some(350..=450), clues: Some(30..=36), ..tier(Hard, 25, 40) },
        Wish { choice: singles, ..any() },
        Wish { choice: singles, ..technique(NakedSingle, 23, 24) },
    ]
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Standing {
    Missed,
    TooHard,
    Promising,
    Right,
}

impl Wish {
    fn generator(&self, seed: u64) -> Generator {
        let rating = |&tenths| Rating::from_tenths(tenths).unwrap();
        let mut generator = generator(seed, self.tier, self.symmetry);
        if let Some(clues) = self.clues.clone() {
            generator = generator.clues(clues);
        }
        if let Some(ratings) = &self.ratings {
            generator = generator.ratings(rating(ratings.start())..=rating(ratings.end()));
        }
        if let Some((technique, _)) = self.technique {
            generator = generator.technique(technique);
        }
        if let Some(effort) = self.effort.clone() {
            generator = generator.effort(effort);
        }
        match self.choice {
            Some((techniques, _)) => generator.techniques(techniques),
            None => generator,
        }
    }

    /// The puzzle's standing, and the board after its steps.
    fn judge(&self, clues: [u8; 81]) -> (Standing, Board) {
        let is_open_ended = self.limit == 120 && self.choice.is_none();
        let limit = if is_open_ended { self.lowest } else { self.limit };
        let techniques = self.choice.map_or(Techniques::BASIC, |(techniques, _)| techniques);
        let (mut reached, mut hardest) = (board(clues), (0, None));
        let mut steps = reached.steps().unwrap();
        while let Some(step) =
            steps.next_with(techniques).filter(|step| step.rating().tenths() < limit)
        {
            if step.rating().tenths() > hardest.0 {
                hardest = (step.rating().tenths(), Some(step.technique()));
            }
            step.placement().inspect(|&(cell, digit)| reached.set(cell, Some(digit)));
        }
        let is_wanted = hardest.0 >= self.lowest
            && self.technique.is_none_or(|(technique, _)| hardest.1 == Some(technique));
        let standing = match (reached.is_solved(), is_wanted) {
            (true, true) => Standing::Right,
            (true, false) => Standing::Missed,
            _ if is_open_ended => Standing::Right,
            (false, true) => Standing::Promising,
            (false, false) => Standing::TooHard,
        };
        match (standing, &self.effort, board(clues).effort().unwrap()) {
            (Standing::Right, Some(range), effort) if !range.contains(&effort) => {
                let is_low = effort < *range.start();
                (if is_low { Standing::Missed } else { Standing::Promising }, board(clues))
            }
            _ => (standing, reached),
        }
    }

    fn specified(&self, seed: u64, index: u64) -> Board {
        let (fewest, most) = self
            .clues
            .as_ref()
            .map_or((17, 81), |clues| (17.max(*clues.start()), 81.min(*clues.end())));
        let mut random = source(seed, self.tier, self.symmetry, index);
        random.take_in([fewest as u64, most as u64, self.lowest.into(), self.limit.into()]);
        random.take_in(self.technique.map(|(_, rating)| rating.into()));
        random.take_in(
            self.choice.iter().flat_map(|(_, ratings)| *ratings).map(|&rating| rating.into()),
        );
        random.take_in(self.effort.iter().flat_map(|it| [*it.start(), *it.end()]).map(u64::from));
        let count = |clues: [u8; 81]| board(clues).filled().len();
        let is_unique = |puzzle: Board| puzzle.count_solutions(2) == 1;
        loop {
            let [grid, mut clues] = fill_and_dig(&mut random, self.symmetry, is_unique);
            let (mut standing, mut reached) = self.judge(clues);
            if standing == Standing::Missed {
                continue;
            }
            let goal =
                if self.clues.is_some() { fewest + random.draw(most - fewest + 1) } else { 0 };

            let mut groups = Groups::of(self.symmetry, |cell| clues[cell] == 0);
            while (standing < Standing::Right || count(clues) < goal)
                && let Some(group) = groups.draw(&mut random)
            {
                let mut more = clues;
                group.iter().for_each(|&cell| more[cell] = grid[cell]);
                let is_tried = match standing {
                    Standing::Right => count(more) <= most,
                    _ => group.iter().any(|&cell| reached.to_bytes()[cell] == 0),
                };
                if let Some(verdict) =
                    is_tried.then(|| self.judge(more)).filter(|(new, _)| *new >= standing)
                {
                    (clues, (standing, reached)) = (more, verdict);
                }
            }
            if standing < Standing::Right {
                continue;
            }

            let mut groups = Groups::of(self.symmetry, |cell| clues[cell] != 0);
            while count(clues) > goal
                && let Some(group) = groups.draw(&mut random)
            {
                let mut fewer = clues;
                group.iter().for_each(|&cell| fewer[cell] = 0);
                if count(fewer) >= fewest
                    && is_unique(board(fewer))
                    && self.judge(fewer).0 == Standing::Right
                {
                    clues = fewer;
                }
            }
            if (fewest..=most).contains(&count(clues)) {
                return board(clues);
            }
        }
    }
}

#[test]
fn steering_follows_its_specification_in_slices_of_any_size() {
    for wish in wishes() {
        let mut generator = wish.generator(u64::MAX - 1);
        for (index, budget) in (0..).zip([1, 7, u32::MAX]) {
            let puzzle = (0..10_000_000).find_map(|_| generator.run(budget).unwrap()).unwrap();
            assert_eq!(puzzle.givens, wish.specified(u64::MAX - 1, index), "{wish:?} {index}");
        }
    }
}

#[test]
fn steered_puzzles_are_as_asked() {
    for wish in wishes() {
        let mut generator = wish.generator(5);
        for _ in 0..10 {
            let puzzle = generator.next().expect("the search gave up");
            let (givens, grade) = (puzzle.givens, puzzle.givens.rate().unwrap());
            assert_eq!(reference::solutions(&givens, 2), [puzzle.solution], "{givens}");
            assert!(wish.clues.as_ref().is_none_or(|clues| clues.contains(&givens.filled().len())));
            assert!(wish.effort.as_ref().is_none_or(|it| it.contains(&givens.effort().unwrap())));
            let is_given = givens.to_bytes().map(|value| value != 0);
            assert!((0..81).all(|cell| is_given[cell] == is_given[image(wish.symmetry, cell)]));
            if wish.choice.is_none() {
                assert!(
                    (wish.lowest..wish.limit).contains(&grade.rating().tenths()),
                    "{wish:?} {givens}"
                );
                assert!(wish.technique.is_none_or(|(wanted, _)| grade.technique() == Some(wanted)));
            }
        }
    }
}

#[test]
fn there_is_a_puzzle_for_every_technique_under_five() {
    let is_basic = |technique: &&Technique| Techniques::BASIC.contains(**technique);
    for &technique in Technique::ALL.iter().filter(is_basic).filter(|&&t| t != DirectClaiming) {
        let puzzle = Generator::new(6).technique(technique).next().unwrap();
        assert_eq!(puzzle.givens.rate().unwrap().technique(), Some(technique));
    }
}

#[test]
fn ratings_reach_the_chains() {
    let ratings = "7.0".parse().unwrap()..="7.3".parse().unwrap();
    let puzzle = Generator::new(6).ratings(ratings.clone()).next().unwrap();
    assert!(ratings.contains(&puzzle.givens.rate().unwrap().rating()));
}

#[test]
fn impossible_options_are_refused_at_once() {
    let (new, rating) = (|| Generator::new(0), |text: &str| text.parse::<Rating>().unwrap());
    for (mut generator, error) in [
        (new().clues(0..=16), GenerateError::Clues),
        (new().clues(82..=usize::MAX), GenerateError::Clues),
        (new().clues(RangeInclusive::new(40, 30)), GenerateError::Clues),
        (new().clues(30..=31).symmetry(Symmetry::QuarterTurn), GenerateError::Clues),
        (new().technique(DirectClaiming), GenerateError::Technique),
        (new().technique(TrialAndError), GenerateError::Technique),
        (new().technique(XWing).difficulty(Easy), GenerateError::Conflict),
        (new().technique(XWing).techniques(Techniques::SINGLES), GenerateError::Conflict),
        (new().difficulty(Hard).techniques(Techniques::SINGLES), GenerateError::Conflict),
        (new().techniques(Techniques::NONE), GenerateError::Conflict),
        (new().ratings(rating("3.1")..=rating("3.1")), GenerateError::Conflict),
        (new().ratings(rating("4.0")..=rating("3.0")), GenerateError::Conflict),
        (
            new().ratings(rating("10.0")..=rating("11.9")).techniques(Techniques::BASIC),
            GenerateError::Conflict,
        ),
        (new().effort(RangeInclusive::new(300, 200)), GenerateError::Effort),
    ] {
        assert_eq!(
            (generator.error(), generator.run(0)),
            (Some(error), Err(error)),
            "{generator:?}"
        );
        assert_eq!(
            (generator.next(), generator.nth(5), generator.error()),
            (None, None, Some(error))
        );
    }
}

#[test]
#[ignore = "takes some seconds"]
fn a_hopeless_search_gives_up() {
    let mut generator = Generator::new(0).clues(60..=60).difficulty(Easy).effort(2000..=3000);
    assert_eq!(generator.error(), None);
    assert_eq!((generator.next(), generator.error()), (None, Some(GenerateError::GaveUp)));
    assert_eq!(generator.run(1), Err(GenerateError::GaveUp));
    assert!(generator.effort(0..=3000).next().is_some());
}
