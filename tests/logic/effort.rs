//! The effort, against its definition in `docs/generating.md` and against people's times.

use ninefold::{Board, Candidates, Difficulty, Generator, Technique, Techniques};

use crate::common::{corpus, reference};
use crate::{ESCARGOT, GENTLE};

/// The row, the column and the box of a cell.
fn houses(cell: usize) -> [Vec<usize>; 3] {
    let numbers = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    [0, 1, 2].map(|kind| (0..81).filter(|&it| numbers(it)[kind] == numbers(cell)[kind]).collect())
}

fn defined(puzzle: &Board) -> u32 {
    let (mut values, solution) = (puzzle.to_bytes(), puzzle.solve().unwrap().to_bytes());
    let mut sixteenths = 0;
    while values.contains(&0) {
        let blanks: Vec<_> = (0..81).filter(|&cell| values[cell] == 0).collect();
        let fitting: Vec<_> = (0..81).map(|cell| reference::candidates(&values, cell)).collect();
        let quarters = |cell: usize| {
            let others = houses(cell).map(|house| {
                house.into_iter().filter(|&it| it != cell && values[it] == 0).collect::<Vec<_>>()
            });
            let is_hidden =
                |house: &Vec<usize>| house.iter().all(|&it| !fitting[it].contains(&solution[cell]));
            match () {
                () if others.iter().any(Vec::is_empty) || is_hidden(&others[2]) => 4,
                () if others.iter().any(is_hidden) => 2,
                () => usize::from(fitting[cell].len() == 1),
            }
        };
        let mut filled: Vec<_> = blanks.iter().copied().filter(|&it| quarters(it) > 0).collect();
        let (count, weight) = (filled.len(), blanks.iter().map(|&it| quarters(it)).sum::<usize>());
        sixteenths += 16 * count + 64 * count * blanks.len() / (4 + weight);
        if count == 0 {
            sixteenths += 16 * 3 * blanks.len();
            filled.extend(blanks.iter().min_by_key(|&&cell| fitting[cell].len()));
        }
        filled.iter().for_each(|&cell| values[cell] = solution[cell]);
    }
    let mut steps = puzzle.steps().unwrap();
    while steps.next_with(Techniques::up_to_technique(Technique::HiddenSingle)).is_some() {}
    let percent = match puzzle.difficulty().unwrap() {
        Difficulty::Medium if steps.board().is_solved() => 120,
        tier => [110, 145, 170, 205, 225][tier as usize],
    };
    (sixteenths * percent / 1600) as u32
}

#[test]
fn effort_follows_its_definition() {
    for puzzle in Generator::new(1).take(60).chain(Generator::new(1).clues(30..=81).take(30)) {
        assert_eq!(puzzle.givens.effort(), Ok(defined(&puzzle.givens)), "{}", puzzle.givens);
    }
}

#[test]
fn efforts_are_frozen() {
    assert_eq!(
        [GENTLE, ESCARGOT, GENTLE.solve().unwrap()].map(|it| it.effort()),
        [Ok(205), Ok(3589), Ok(0)]
    );
    assert_eq!(Candidates::from(ESCARGOT).effort(), ESCARGOT.effort());
    assert_eq!([GENTLE, ESCARGOT].map(|it| defined(&it)), [205, 3589]);
    assert!(Board::EMPTY.effort().is_err());
}

/// The place of each value among them all. Equal values share the mean of their places.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count =
        |is_counted: &dyn Fn(&&f64) -> bool| values.iter().filter(is_counted).count() as f64;
    values
        .iter()
        .map(|own| count(&|it| *it < own) + (count(&|it| *it == own) - 1.0) / 2.0)
        .collect()
}

#[test]
#[ignore = "needs the outside data"]
fn effort_rises_with_the_times_of_players() {
    let measure = |(puzzle, rest): (Board, String)| {
        (
            f64::from(puzzle.effort().unwrap()),
            rest.split(' ').next().unwrap().parse::<f64>().unwrap(),
        )
    };
    let (efforts, times): (Vec<_>, Vec<_>) =
        corpus::records("times.txt").into_iter().map(measure).unzip();
    let (efforts, times, middle) = (ranks(&efforts), ranks(&times), (times.len() - 1) as f64 / 2.0);
    let product = |a: &[f64], b: &[f64]| -> f64 {
        a.iter().zip(b).map(|(a, b)| (a - middle) * (b - middle)).sum()
    };
    let spearman =
        product(&efforts, &times) / (product(&efforts, &efforts) * product(&times, &times)).sqrt();
    println!("Spearman's correlation is {spearman:.4}.");
    assert!(spearman >= 0.68);
}
