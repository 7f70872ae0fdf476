//! Answers batches of items on several threads, in order and in bounded memory.
//!
//! With several threads, an extra thread reads the input and starts a task for each batch, and the
//! main thread prints. A bounded queue of [`Ticket`]s runs from the reader to the printer. It keeps
//! the batches in order, and holds the reader back when the output is slow.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{panic, thread, vec};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::batch::{Batcher, Flow, MAX_BATCH_LEN, Source};
use crate::output::{OutputBuffer, Printer, ProgressMeter, Terminal};
use crate::status::Status;

const MAX_THREADS: usize = 256;
/// How far the other threads can run ahead of one that has met a slow board.
const BATCHES_PER_THREAD: usize = 16;
/// After this long a task delivers the answers that it has, and splits the rest of its batch in two.
const TIME_SLICE: Duration = Duration::from_millis(20);

/// What answering an item costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Workload {
    /// Each item takes so little time that reading the clock after it would slow the run.
    Quick,
    /// An item can take anything from a microsecond to minutes.
    Slow,
    /// An item can be slow, and its answer is kilobytes of text.
    Verbose,
}

impl Workload {
    const fn max_batch_len(self) -> usize {
        match self {
            Self::Quick | Self::Slow => MAX_BATCH_LEN,
            Self::Verbose => 4,
        }
    }
}

/// The settings of a run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pipeline {
    threads: usize,
    workload: Workload,
    /// Whether an empty line stands between two answers.
    has_paragraphs: bool,
    terminal: Option<Terminal>,
}

impl Pipeline {
    /// A pipeline to standard output. Zero `threads` means one for each core.
    pub(crate) fn new(threads: usize) -> Self {
        let threads = NonZero::new(threads).or_else(|| thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZero::get).min(MAX_THREADS);
        let terminal = Terminal::detect();
        Self { threads, workload: Workload::Quick, has_paragraphs: terminal.is_some(), terminal }
    }

    pub(crate) const fn with_workload(self, workload: Workload) -> Self {
        Self { workload, ..self }
    }

    pub(crate) const fn with_paragraphs(self, has_paragraphs: bool) -> Self {
        Self { has_paragraphs, ..self }
    }

    /// Writes plain lines, even to a terminal.
    pub(crate) const fn for_programs(self) -> Self {
        Self { has_paragraphs: false, terminal: None, ..self }
    }

    /// Prints the answer to each item of `source`.
    pub(crate) fn run<S: Source>(self, source: S, answer: impl Worker<S::Item>) -> Status {
        let mut printer = self.printer(&source);
        _ = self.run_into(&mut printer, source, answer);
        printer.finish()
    }

    pub(crate) fn printer(&self, source: &impl Source) -> Printer {
        Printer::new(self.has_paragraphs, ProgressMeter::start(source))
    }

    /// The same, for a run that may have further sources.
    pub(crate) fn run_into<S: Source>(
        self,
        printer: &mut Printer,
        source: S,
        answer: impl Worker<S::Item>,
    ) -> Flow {
        // On a terminal every answer comes with a grid, which makes it long.
        let pipeline =
            if self.terminal.is_some() { self.with_workload(Workload::Verbose) } else { self };
        match self.pool() {
            Some(pool) => pipeline.run_on_pool(pool, source, answer, printer),
            None => pipeline.run_on_this_thread(source, &answer, printer),
        }
    }

    /// Applies `work` to all the items, for a command that needs them in memory anyway.
    pub(crate) fn map<T: Sync, U: Send>(
        self,
        items: &[T],
        work: impl Fn(&T) -> U + Sync,
    ) -> Vec<U> {
        match self.pool() {
            Some(pool) => pool.install(|| items.par_iter().map(&work).collect()),
            None => items.iter().map(work).collect(),
        }
    }

    /// There is no pool if one thread is asked for, or if the system cannot start more.
    fn pool(&self) -> Option<ThreadPool> {
        (self.threads > 1)
            .then(|| ThreadPoolBuilder::new().num_threads(self.threads).build().ok())?
    }

    fn run_on_this_thread<S: Source>(
        self,
        source: S,
        answer: &impl Worker<S::Item>,
        printer: &mut Printer,
    ) -> Flow {
        Batcher::run(source, self.workload.max_batch_len(), |batch| {
            let mut items = batch.into_iter();
            while items.len() > 0 {
                printer.print(&self.answer_for_a_while(&mut items, answer))?;
            }
            Flow::Continue(())
        })
    }

    /// When printing fails this returns at once, and leaves the other threads to end with the
    /// process: they may be waiting for input, or deep in a count.
    fn run_on_pool<S: Source>(
        self,
        pool: ThreadPool,
        source: S,
        answer: impl Worker<S::Item>,
        printer: &mut Printer,
    ) -> Flow {
        let batches = BATCHES_PER_THREAD * self.threads;
        let max_len = self.workload.max_batch_len().min(source.max_items_in_flight() / batches);
        let (queue, tickets) = mpsc::sync_channel(batches);
        let reader = thread::Builder::new().spawn(move || {
            Batcher::run(source, max_len, |batch| {
                let (task, ticket) = self.task(batch, answer.clone());
                pool.spawn(task);
                queue.send(ticket).map_or(Flow::Break(()), Flow::Continue)
            })
        });
        let Ok(reader) = reader else { return printer.fail(reader.map(drop)) };
        tickets.iter().try_for_each(|ticket| ticket.print(printer))?;
        reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }

    /// The task that answers `batch` on the pool, and the ticket for its answers.
    fn task<T: Send + 'static>(self, batch: Vec<T>, answer: impl Worker<T>) -> (Task, Ticket) {
        let (sender, receiver) = mpsc::sync_channel(1);
        let task = move || {
            let mut items = batch.into_iter();
            let answers = self.answer_for_a_while(&mut items, &answer);
            let mut nearer: Vec<_> = items.collect();
            let further = nearer.split_off(nearer.len().div_ceil(2));
            let mut rest = Vec::new();
            // A thread takes its newest task first, and others steal its oldest.
            for half in [further, nearer].into_iter().filter(|half| !half.is_empty()) {
                let (task, ticket) = self.task(half, answer.clone());
                rayon::spawn(task);
                rest.insert(0, ticket);
            }
            // The receiver is gone if printing has failed.
            let _ = sender.send((answers, rest));
        };
        (Box::new(task), Ticket(receiver))
    }

    /// Answers items until they or the time slice run out.
    fn answer_for_a_while<T>(
        &self,
        items: &mut vec::IntoIter<T>,
        answer: &impl Worker<T>,
    ) -> OutputBuffer {
        let mut answers = OutputBuffer::new(items.len(), self.has_paragraphs, self.terminal);
        let deadline = (self.workload != Workload::Quick).then(|| Instant::now() + TIME_SLICE);
        for item in items {
            answer(item, &mut answers);
            if answers.is_last || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        answers
    }
}

/// A function that answers one item, on any thread.
pub(crate) trait Worker<T>: Fn(T, &mut OutputBuffer) + Clone + Send + 'static {}

impl<T, F: Fn(T, &mut OutputBuffer) + Clone + Send + 'static> Worker<T> for F {}

type Task = Box<dyn FnOnce() + Send>;

/// Waits for the answers to a batch. If the batch was split, they come with tickets for its parts.
struct Ticket(Receiver<(OutputBuffer, Vec<Ticket>)>);

impl Ticket {
    fn print(self, printer: &mut Printer) -> Flow {
        let (answers, rest) = self.0.recv().expect("a task should send its answers");
        printer.print(&answers)?;
        rest.into_iter().try_for_each(|ticket| ticket.print(printer))
    }
}
