//! The progress bar of a long run.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::feed::{Extent, Source};

/// A shorter run shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// A bar that appears after a while, if standard error is a terminal.
pub(crate) fn bar(source: &impl Source) -> ProgressBar {
    let bar = ProgressBar::hidden();
    if !io::stderr().is_terminal() {
        return bar;
    }
    let template = match source.extent() {
        Extent::About(boards) => {
            bar.set_length(boards);
            "{wide_bar} {percent:>3}%  {human_pos} boards, {eta} left"
        }
        Extent::Unknown => "{spinner} {human_pos} boards in {elapsed}",
        Extent::Typed => return bar,
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is well formed"));
    let shown = bar.clone();
    // Without a thread to spare, the run goes on without a bar.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(DELAY);
        shown.set_draw_target(ProgressDrawTarget::stderr());
        while !shown.is_finished() {
            shown.tick();
            thread::sleep(TICK);
        }
    });
    bar
}
