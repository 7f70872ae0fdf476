//! Answers blocks of items across threads, in order and in flat memory.
//!
//! With several threads, one more reads and starts a task for each block, and the main one prints.
//! Between the two runs a bounded queue of [`Ticket`]s, which keeps the order, and holds the reader
//! back when the output is slow. No thread waits for a whole round of blocks.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{io, panic, thread, vec};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::answers::Answers;
use crate::feed::{Feed, Source};
use crate::printer::{Frame, Printer};
use crate::progress::Progress;
use crate::status::Status;
use crate::terminal::Terminal;

const MOST_THREADS: usize = 256;
/// How far the other threads can run ahead of one that has met a slow board.
const BLOCKS_PER_THREAD: usize = 16;
/// Bounds the memory, whatever the number of threads.
const MOST_ITEMS_IN_FLIGHT: usize = 1 << 15;
/// After this long a block gives up the answers that it has, and shares out the rest.
const TIME_SLICE: Duration = Duration::from_millis(20);

/// What answering an item costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Always so little that looking at the clock would show.
    Quick,
    /// Anything from a microsecond to minutes.
    Uneven,
    /// That, and kilobytes of text.
    Wordy,
}

impl Pace {
    const fn longest_block(self) -> usize {
        match self {
            Self::Quick | Self::Uneven => 1024,
            Self::Wordy => 4,
        }
    }
}

/// How a run is carried out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pipeline {
    threads: usize,
    pace: Pace,
    frame: Frame,
    terminal: Option<Terminal>,
}

impl Pipeline {
    /// A pipeline to standard output. Zero `threads` means one for each core.
    pub(crate) fn new(threads: usize) -> Self {
        let threads = NonZero::new(threads).or_else(|| thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZero::get).min(MOST_THREADS);
        let terminal = Terminal::detect();
        let frame = if terminal.is_some() { Frame::PARAGRAPHS } else { Frame::LINES };
        Self { threads, pace: Pace::Quick, frame, terminal }
    }

    pub(crate) const fn paced(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    pub(crate) const fn framed(self, frame: Frame) -> Self {
        Self { frame, ..self }
    }

    /// Prints the answer to each item of `source`.
    pub(crate) fn run<S: Source>(self, source: S, answer: impl Answer<S::Item>) -> Status {
        // Grids are as long as explanations.
        let pipeline = if self.terminal.is_some() { self.paced(Pace::Wordy) } else { self };
        let mut printer = Printer::new(self.frame, self.terminal, Progress::start(&source));
        let result = match self.pool() {
            Some(pool) => pipeline.run_on(pool, source, answer, &mut printer),
            None => pipeline.run_here(source, &answer, &mut printer),
        };
        printer.finish(result)
    }

    /// No pool if one thread is asked for, or if the system has no more to give.
    fn pool(&self) -> Option<ThreadPool> {
        (self.threads > 1)
            .then(|| ThreadPoolBuilder::new().num_threads(self.threads).build().ok())?
    }

    fn run_here<S: Source>(
        self,
        source: S,
        answer: &impl Answer<S::Item>,
        printer: &mut Printer,
    ) -> io::Result<()> {
        Feed::drain(source, self.pace.longest_block(), |block| {
            let mut items = block.into_iter();
            while items.len() > 0 {
                printer.print(&self.answer_slice(&mut items, answer))?;
            }
            Ok(())
        })
    }

    /// When printing fails this returns at once, and leaves the other threads to end with the
    /// process: they may be waiting for input, or deep in a count.
    fn run_on<S: Source>(
        self,
        pool: ThreadPool,
        source: S,
        answer: impl Answer<S::Item>,
        printer: &mut Printer,
    ) -> io::Result<()> {
        let blocks = BLOCKS_PER_THREAD * self.threads;
        let longest = self.pace.longest_block().min(MOST_ITEMS_IN_FLIGHT / blocks);
        let (queue, tickets) = mpsc::sync_channel(blocks);
        let reader = thread::Builder::new().spawn(move || {
            Feed::drain(source, longest, |block| {
                let (task, ticket) = self.task(block, answer.clone());
                pool.spawn(task);
                queue.send(ticket).map_err(|_| io::ErrorKind::BrokenPipe.into())
            })
        })?;
        tickets.iter().try_for_each(|ticket| ticket.redeem(printer))?;
        reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }

    /// The task that answers `block` on the pool, and the ticket for its answers.
    fn task<T: Send + 'static>(self, block: Vec<T>, answer: impl Answer<T>) -> (Task, Ticket) {
        let (sender, receiver) = mpsc::sync_channel(1);
        let task = move || {
            let mut items = block.into_iter();
            let answers = self.answer_slice(&mut items, &answer);
            let mut nearer: Vec<_> = items.collect();
            let further = nearer.split_off(nearer.len().div_ceil(2));
            let mut rest = Vec::new();
            // A thread takes its newest task first, and others steal its oldest.
            for half in [further, nearer].into_iter().filter(|half| !half.is_empty()) {
                let (task, ticket) = self.task(half, answer.clone());
                rayon::spawn(task);
                rest.insert(0, ticket);
            }
            // Nobody listens once printing has failed.
            let _ = sender.send((answers, rest));
        };
        (Box::new(task), Ticket(receiver))
    }

    /// Answers items until they or the time slice run out.
    fn answer_slice<T>(&self, items: &mut vec::IntoIter<T>, answer: &impl Answer<T>) -> Answers {
        let mut answers = Answers::new(items.len(), self.frame, self.terminal);
        let deadline = (self.pace != Pace::Quick).then(|| Instant::now() + TIME_SLICE);
        for item in items {
            answer(item, &mut answers);
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        answers
    }
}

/// A function that answers one item, on any thread.
pub(crate) trait Answer<T>: Fn(T, &mut Answers) + Clone + Send + 'static {}

impl<T, F: Fn(T, &mut Answers) + Clone + Send + 'static> Answer<T> for F {}

type Task = Box<dyn FnOnce() + Send>;

/// A claim on the answers to a block: the first of them, and tickets for the rest, in order.
struct Ticket(Receiver<(Answers, Vec<Ticket>)>);

impl Ticket {
    fn redeem(self, printer: &mut Printer) -> io::Result<()> {
        let (answers, rest) = self.0.recv().map_err(io::Error::other)?;
        printer.print(&answers)?;
        rest.into_iter().try_for_each(|ticket| ticket.redeem(printer))
    }
}
