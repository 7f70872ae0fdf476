//! Ratings against those that Sukaku Explainer gave the Sudoku Exchange puzzle bank.

use ninefold::{Board, Rating};

use crate::common::corpus;

fn rated() -> Vec<(Board, Rating)> {
    let rating =
        |text: String| Rating::from_tenths(text.replace('.', "").parse().unwrap()).unwrap();
    corpus::records("rated.txt").into_iter().map(|(board, text)| (board, rating(text))).collect()
}

/// Prints the share of `outcomes` that are true, and holds it to `least`.
fn check_share(what: &str, least: f64, outcomes: impl Iterator<Item = bool>) {
    let outcomes: Vec<_> = outcomes.collect();
    let share = outcomes.iter().filter(|&&agrees| agrees).count() as f64 / outcomes.len() as f64;
    println!("{what}: {:.1}% of {}", 100.0 * share, outcomes.len());
    assert!(share >= least, "{what}: {share}");
}

/// Each value's rank, ties sharing their mean, less the mean of all ranks.
fn centred_ranks(values: &[Rating]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort();
    let rank =
        |value| sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value);
    values.iter().map(|value| (rank(value) as f64 - values.len() as f64) / 2.0).collect()
}

fn spearman(a: &[Rating], b: &[Rating]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
fn spearman_matches_a_worked_example() {
    let ratings = |tenths: [u8; 5]| tenths.map(|tenths| Rating::from_tenths(tenths).unwrap());
    let rho = spearman(&ratings([10, 20, 30, 40, 50]), &ratings([12, 11, 90, 60, 99]));
    assert!((rho - 0.8).abs() < 1e-9, "{rho}");
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn ratings_under_five_are_exact() {
    let pairs: Vec<_> = rated()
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
    check_share("same tier", 0.999, rated().into_iter().map(agrees));
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn ranks_agree() {
    let (ours, theirs): (Vec<_>, Vec<_>) = crate::sample(rated(), 10)
        .map(|(board, theirs)| (board.rate().unwrap().rating(), theirs))
        .unzip();
    check_share("exact, all", 0.94, ours.iter().zip(&theirs).map(|(a, b)| a == b));
    let rho = spearman(&ours, &theirs);
    println!("Spearman: {rho:.4}");
    assert!(rho >= 0.9995, "{rho}");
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
