//! Timing on a noisy machine.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS_FOR: Duration = Duration::from_secs(3);

/// The microseconds that each runner takes for one of its `items`, at its best.
///
/// The runners take turns, so that they meet the same conditions.
pub fn race<const N: usize>(items: usize, mut runners: [&mut dyn FnMut() -> usize; N]) -> [f64; N] {
    let mut best = [Duration::MAX; N];
    let start = Instant::now();
    while start.elapsed() < ROUNDS_FOR {
        for (runner, best) in runners.iter_mut().zip(&mut best) {
            let lap = Instant::now();
            black_box(runner());
            *best = lap.elapsed().min(*best);
        }
    }
    best.map(|time| time.as_secs_f64() * 1e6 / items as f64)
}
