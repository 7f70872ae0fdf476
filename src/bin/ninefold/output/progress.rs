//! The progress bar of a long run.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::batch::{Source, SourceSize};

/// A shorter run shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Words beside the bar about one slow item, from any thread. They go when this is dropped.
#[derive(Default)]
pub(crate) struct ProgressNote {
    is_shown: bool,
}

impl ProgressNote {
    fn text() -> MutexGuard<'static, String> {
        static TEXT: Mutex<String> = Mutex::new(String::new());
        TEXT.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn show(&mut self, text: String) {
        (*Self::text(), self.is_shown) = (text, true);
    }
}

impl Drop for ProgressNote {
    fn drop(&mut self) {
        if self.is_shown {
            Self::text().clear();
        }
    }
}

/// A bar that appears after a while, if standard error is a terminal.
#[derive(Clone, Debug)]
pub(crate) struct ProgressMeter {
    bar: ProgressBar,
    is_paused: Arc<AtomicBool>,
}

impl ProgressMeter {
    pub(crate) fn start(source: &impl Source) -> Self {
        let progress = Self { bar: ProgressBar::hidden(), is_paused: Arc::default() };
        if !io::stderr().is_terminal() {
            return progress;
        }
        let size = source.size();
        let template = match size {
            SourceSize::About(boards) => {
                progress.bar.set_length(boards);
                "{wide_bar} {percent:>3}%  {human_pos} boards, {eta} left  {msg}"
            }
            SourceSize::Unknown => "{spinner} {human_pos} boards in {elapsed}  {msg}",
            SourceSize::Interactive => "{msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        progress.bar.set_style(style);
        let shared = progress.clone();
        // If no thread can be started, the run goes on without a bar.
        let _ = thread::Builder::new()
            .spawn(move || shared.animate(matches!(size, SourceSize::Interactive)));
        progress
    }

    /// While boards are being typed, nothing but a note may be drawn.
    fn animate(self, is_typed: bool) {
        thread::sleep(DELAY);
        while !self.bar.is_finished() {
            let note = ProgressNote::text().clone();
            if !self.is_paused.load(Ordering::Relaxed) && (!is_typed || note != self.bar.message())
            {
                if self.bar.is_hidden() {
                    self.bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                self.bar.set_message(note);
                self.bar.tick();
            }
            thread::sleep(TICK);
        }
    }

    /// Takes the bar off the screen while `write` writes to it.
    pub(crate) fn hide_during<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    /// Draws nothing while `write` writes to a pipe. If that blocks, a pager may be on the screen.
    pub(crate) fn pause_during<T>(&self, write: impl FnOnce() -> T) -> T {
        self.is_paused.store(true, Ordering::Relaxed);
        let result = write();
        self.is_paused.store(false, Ordering::Relaxed);
        result
    }

    pub(crate) fn advance(&self, boards: u64) {
        self.bar.inc(boards);
    }

    pub(crate) fn finish(&self) {
        self.bar.finish_and_clear();
    }
}
