//! Ratings against those that Sukaku Explainer gave the Sudoku Exchange puzzle bank, and the published
//! ratings of the hardest puzzles.

use ninefold::{Board, Rating};

use crate::common::corpus;

fn rated(file: &str) -> Vec<(Board, Rating)> {
    let rating =
        |text: String| Rating::from_tenths(text.replace('.', "").parse().unwrap()).unwrap();
    corpus::records(file).into_iter().map(|(board, text)| (board, rating(text))).collect()
}

/// Prints the share of `outcomes` that are true, and holds it to `least`.
fn check_share(what: &str, least: f64, outcomes: impl Iterator<Item = bool>) {
    let outcomes: Vec<_> = outcomes.collect();
    let share = outcomes.iter().filter(|&&agrees| agrees).count() as f64 / outcomes.len() as f64;
    println!("{what}: {:.1}% of {}", 100.0 * share, outcomes.len());
    assert!(share >= least, "{what}: {share}");
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn ratings_under_five_are_exact() {
    let pairs: Vec<_> = rated("rated.txt")
        .into_iter()
        .filter(|(_, theirs)| theirs.tenths() < 50)
        .map(|(board, theirs)| (board.rate().unwrap().rating(), theirs))
        .collect();
    let up_to =
        |tenths| pairs.iter().filter(move |(_, b)| b.tenths() <= tenths).map(|(a, b)| a == b);
    check_share("exact, up to 3.8", 0.999, up_to(38));
    check_share("exact, under 5.0", 0.978, up_to(49));
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn tiers_agree() {
    let agrees = |(board, theirs): (Board, Rating)| board.difficulty() == Ok(theirs.difficulty());
    check_share("same tier", 0.999, rated("rated.txt").into_iter().map(agrees));
}

/// Prints the share of exact ratings in each band of tenths, and holds that of them all to `least`.
fn check_bands(puzzles: impl Iterator<Item = (Board, Rating)>, bands: &[u8], least: f64) {
    let rate = |(board, theirs): (Board, Rating)| {
        (theirs.tenths(), board.rate().unwrap().rating() == theirs)
    };
    let outcomes: Vec<_> = puzzles.map(rate).collect();
    for band in bands.windows(2) {
        let within = outcomes.iter().filter(|(tenths, _)| (band[0]..band[1]).contains(tenths));
        let (all, exact) =
            (within.clone().count(), within.filter(|&&(_, is_exact)| is_exact).count());
        println!("from {} to {} tenths: {exact} of {all}", band[0], band[1] - 1);
    }
    check_share("exact", least, outcomes.into_iter().map(|(_, is_exact)| is_exact));
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn ratings_from_five_up_are_exact() {
    let mut puzzles = rated("rated.txt");
    puzzles.retain(|(_, theirs)| theirs.tenths() >= 50);
    check_bands(crate::sample(puzzles, 10), &[50, 60, 70, 80, 90, 94], 0.99);
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn the_hardest_ratings_are_exact() {
    let mut puzzles = rated("rated-hard.txt");
    puzzles.retain(|(_, theirs)| theirs.tenths() >= 94);
    check_bands(crate::sample(puzzles, 16), &[94, 100, 110, 115, 120], 0.9);
}

/// Its XY-cycle removes a mark that sees two cells far apart on the loop.
#[test]
fn a_cycle_removes_what_sukaku_explainer_removes() {
    let puzzle = corpus::board(
        "65...84....9........234.7.55......1..4.635.7..8......67.8.532........5....52...48",
    );
    let grade = puzzle.rate().unwrap();
    assert_eq!(grade.to_string(), "6.8 extreme XY-Cycle");
}
