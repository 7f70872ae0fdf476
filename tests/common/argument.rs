//! Checks a step by brute force: if its result were false, the cells and houses that it names could
//! not all be filled. This knows nothing of how patterns are found.

use ninefold::{
    Candidates, Cell, CellSet, Digit, DigitSet, House, Link, LinkReason, Pattern, Step,
    UniquenessType,
};

type Mark = (Cell, Digit);

/// Whether `step` follows from `marks`, which may be other than those that it was found in.
pub fn follows(step: &Step, marks: &Candidates) -> bool {
    if step.links().next().is_some() {
        return chains_follow(step, marks);
    }
    let mut choices = choices(step, marks);
    // With a further mark a pattern may still prove its result, but not as its sentence says.
    let is_as_said = |&(cell, digit): &Mark| {
        step.candidates()[cell].contains(digit)
            || match step.pattern() {
                Pattern::Confined { cover, .. } => cover.cells().contains(cell),
                Pattern::DirectPointing { cover, .. } => cover.cells().contains(cell),
                Pattern::NakedSet { .. } => step.digits().contains(digit),
                Pattern::HiddenSet { .. } => step.cells().contains(cell),
                _ => false,
            }
    };
    if !choices.iter().flatten().all(is_as_said) {
        return false;
    }
    let is_deadly = |picked: &[Mark]| is_deadly(step, picked);
    if let Some(placement) = step.placement() {
        choices.iter_mut().for_each(|choice| choice.retain(|&mark| mark != placement));
        return !can_pick(&choices, &mut Vec::new(), &is_deadly);
    }
    step.removals().all(|removal| !can_pick(&choices, &mut vec![removal], &is_deadly))
}

/// The marks that could meet each need of the step.
fn choices(step: &Step, marks: &Candidates) -> Vec<Vec<Mark>> {
    let (cells, houses) = needs(step, &step.candidates());
    let places = houses.into_iter().map(|(house, digit)| in_house(marks, house, digit));
    cells.iter().map(|cell| in_cell(marks, cell)).chain(places).collect()
}

fn in_cell(marks: &Candidates, cell: Cell) -> Vec<Mark> {
    marks[cell].iter().map(|digit| (cell, digit)).collect()
}

fn in_house(marks: &Candidates, house: House, digit: Digit) -> Vec<Mark> {
    house
        .cells()
        .iter()
        .filter(|&cell| marks[cell].contains(digit))
        .map(|cell| (cell, digit))
        .collect()
}

/// The cells that the step says need a digit, and the houses that it says need a place for one.
fn needs(step: &Step, marks: &Candidates) -> (CellSet, Vec<(House, Digit)>) {
    let each = |houses: &mut dyn Iterator<Item = House>, digits: DigitSet| {
        houses.flat_map(|house| digits.iter().map(move |digit| (house, digit))).collect()
    };
    let in_base = |digits| each(&mut step.base_houses().iter(), digits);
    let placed: DigitSet = step.placement().iter().map(|&(_, digit)| digit).collect();
    match step.pattern() {
        Pattern::Single { house: Some(_), .. }
        | Pattern::Confined { .. }
        | Pattern::FinnedFish { .. }
        | Pattern::HiddenSet { .. }
        | Pattern::TwoStrongLinks { .. }
        | Pattern::ThreeStrongLinks { .. } => (CellSet::EMPTY, in_base(step.digits() | placed)),
        Pattern::DirectPointing { base, house, digit, .. } => {
            (CellSet::EMPTY, vec![(base, digit), (house, digit)])
        }
        Pattern::Colouring { digit, .. } => {
            let is_link = |&house: &House| {
                in_house(marks, house, digit).iter().all(|&(cell, _)| step.cells().contains(cell))
            };
            (CellSet::EMPTY, each(&mut House::ALL.into_iter().filter(is_link), step.digits()))
        }
        Pattern::WWing { link, .. } => (step.key_cells(), in_base(DigitSet::of(link))),
        Pattern::UniqueLoop(UniquenessType::Type4 { digit, .. }) => {
            (step.cells(), in_base(DigitSet::of(digit)))
        }
        Pattern::UniqueLoop(UniquenessType::Type3Hidden { digits, cells, .. }) => {
            (step.cells() - cells, in_base(digits))
        }
        // A grave speaks of the whole grid.
        Pattern::Grave(_) | Pattern::Trial => (CellSet::ALL, Vec::new()),
        _ => (step.cells(), Vec::new()),
    }
}

/// Whether `picked` leaves the step's unique loop with only the two digits that could swap.
fn is_deadly(step: &Step, picked: &[Mark]) -> bool {
    let ring = match step.pattern() {
        Pattern::UniqueLoop(
            UniquenessType::Type3Naked { cells, .. } | UniquenessType::Type3Hidden { cells, .. },
        ) => step.cells() - cells,
        Pattern::UniqueLoop(_) => step.cells(),
        _ => return false,
    };
    picked.iter().all(|&(cell, digit)| !ring.contains(cell) || step.digits().contains(digit))
}

/// Whether one mark of each choice can join `picked` without a clash.
fn can_pick(
    choices: &[Vec<Mark>],
    picked: &mut Vec<Mark>,
    is_deadly: &dyn Fn(&[Mark]) -> bool,
) -> bool {
    let clash =
        |(a, x): Mark, (b, y): Mark| if a == b { x != y } else { x == y && a.peers().contains(b) };
    let open = |choice: &Vec<Mark>| -> Vec<Mark> {
        choice
            .iter()
            .copied()
            .filter(|&mark| !picked.iter().any(|&other| clash(mark, other)))
            .collect()
    };
    let mut rest: Vec<_> = choices.iter().map(open).collect();
    rest.sort_by_key(|choice| std::cmp::Reverse(choice.len()));
    let Some(narrowest) = rest.pop() else { return !is_deadly(picked) };
    narrowest.into_iter().any(|mark| {
        picked.push(mark);
        let is_possible = can_pick(&rest, picked, is_deadly);
        picked.pop();
        is_possible
    })
}

/// The other marks of the link's cell, or of its digit in its house.
fn rivals(link: &Link, marks: &Candidates) -> Vec<Mark> {
    let mut all = match link.reason {
        LinkReason::House(house) => in_house(marks, house, link.digit),
        _ => in_cell(marks, link.cell),
    };
    all.retain(|&mark| mark != (link.cell, link.digit));
    all
}

/// Replays the links as a player would.
fn chains_follow(step: &Step, marks: &Candidates) -> bool {
    let links: Vec<_> = step.links().collect();
    let chains: Vec<_> = links.chunk_by(|_, next| next.reason != LinkReason::Supposed).collect();
    let starts: Vec<_> =
        chains.iter().map(|chain| ((chain[0].cell, chain[0].digit), chain[0].holds)).collect();
    let on = |marks: Vec<Mark>| marks.into_iter().map(|mark| (mark, true)).collect::<Vec<_>>();
    let results: Vec<_> = step
        .placement()
        .iter()
        .map(|&it| (it, true))
        .chain(step.removals().map(|it| (it, false)))
        .collect();
    let has_each_case = match step.pattern() {
        Pattern::CellCases { cell, .. } => starts == on(in_cell(marks, cell)),
        Pattern::HouseCases { house, digit, .. } => starts == on(in_house(marks, house, digit)),
        Pattern::CandidateCases { cell, digit, .. } => {
            starts == [((cell, digit), true), ((cell, digit), false)]
        }
        _ => starts == [(results[0].0, !results[0].1)] && links.last().unwrap().is_contradiction,
    };
    let ends_well = |chain: &&[Link]| {
        let last = chain.last().unwrap();
        last.is_contradiction || results == [((last.cell, last.digit), last.holds)]
    };
    // The links of a cycle prove only its first removal, so the others are checked on their own.
    let is_refuted = |&(mark, _): &(Mark, bool)| {
        !can_pick(&choices_within(step, marks), &mut vec![mark], &|_| false)
    };
    has_each_case
        && chains.iter().all(ends_well)
        && links_follow(step, marks)
        && results.iter().skip(1).all(is_refuted)
}

/// The cells and houses whose two options are both in the step's cells.
fn choices_within(step: &Step, marks: &Candidates) -> Vec<Vec<Mark>> {
    let places = House::ALL
        .into_iter()
        .flat_map(|house| step.digits().iter().map(move |digit| in_house(marks, house, digit)));
    let mut choices: Vec<_> =
        step.cells().iter().map(|cell| in_cell(marks, cell)).chain(places).collect();
    choices.retain(|choice| {
        choice.len() == 2 && choice.iter().all(|&(cell, _)| step.cells().contains(cell))
    });
    choices
}

/// Whether each link follows from the earlier ones of its chain, and from nothing else.
fn links_follow(step: &Step, marks: &Candidates) -> bool {
    let (mut links, mut known) = (step.links(), Vec::<(Mark, bool)>::new());
    while let Some(link) = links.next() {
        let mark = (link.cell, link.digit);
        let is_forced = match link.reason {
            LinkReason::Supposed => {
                known.clear();
                link.after.is_none()
            }
            LinkReason::Step(technique) => {
                let (inner, mut left) = (links.inner_step().unwrap(), *marks);
                // It may rest on the earlier links, and on nothing else that its own marks lack.
                for &((cell, digit), holds) in &known {
                    if !holds && !inner.candidates()[cell].contains(digit) {
                        left[cell].remove(digit);
                    }
                }
                let fills_otherwise =
                    inner.placement().is_some_and(|it| it.0 == link.cell && it != mark);
                let removes = fills_otherwise || inner.removals().any(|removal| removal == mark);
                inner.technique() == technique && !link.holds && removes && follows(&inner, &left)
            }
            _ => {
                let (rivals, after) = (rivals(&link, marks), link.after.unwrap());
                let is_last = rivals.iter().all(|&rival| known.contains(&(rival, false)));
                (is_last || !link.holds)
                    && rivals.contains(&after)
                    && known.contains(&(after, !link.holds))
            }
        };
        if !is_forced || link.is_contradiction && !known.contains(&(mark, !link.holds)) {
            return false;
        }
        known.push((mark, link.holds));
    }
    true
}
