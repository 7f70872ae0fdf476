//! ninefold for C. `include/ninefold.h` documents each function, and what makes a call safe.
#![no_std]
#![allow(clippy::missing_safety_doc, reason = "the header has one rule for all pointers")]

mod room;

use core::ptr::NonNull;

use ninefold::{Board, Difficulty, Generator, Progress, Search, Symmetry, UniqueError};
use room::Room;

// A library for an operating system takes the panic handler of `std`.
#[cfg(not(target_os = "none"))]
extern crate std;

/// No call can panic. If one could, the C program would fail to link for want of this symbol.
#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn ninefold_can_panic() -> !;
    }
    ninefold_can_panic()
}

type Cells = [u8; 81];

/// The words in a `ninefold_search` and in a `ninefold_generator`, as in the header.
const WORDS: [usize; 2] =
    if usize::BITS > 32 || cfg!(target_arch = "x86") { [256, 384] } else { [112, 200] };
type SearchRoom = Room<Search, { WORDS[0] }>;
type GeneratorRoom = Room<Generator, { WORDS[1] }>;

/// `ninefold_status`.
#[repr(i32)]
pub enum Status {
    Ok = 0,
    Paused = 1,
    Clash = 2,
    NoSolution = 3,
    SeveralSolutions = 4,
    NullPointer = -1,
    BadValue = -2,
    NotStarted = -3,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_validate(board: *const Cells) -> Status {
    status_of(|| unsafe { read(board) }?.validate().map_err(|_| Status::Clash))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve(board: *const Cells, solution: *mut Cells) -> Status {
    status_of(|| {
        let solution = output(solution)?;
        let solved = unsafe { read(board) }?.solve_unique().map_err(|error| match error {
            UniqueError::Clash(_) => Status::Clash,
            UniqueError::SeveralSolutions => Status::SeveralSolutions,
            _ => Status::NoSolution,
        })?;
        unsafe { solution.write(solved.to_bytes()) };
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_search_start(
    search: *mut SearchRoom,
    board: *const Cells,
) -> Status {
    status_of(|| unsafe { Room::start(search, Search::new(&read(board)?)) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_search_run(
    search: *mut SearchRoom,
    budget: u32,
    solution: *mut Cells,
) -> Status {
    status_of(|| {
        let solution = output(solution)?;
        match unsafe { Room::value(search) }?.run(above_zero(budget)?) {
            Progress::Solution(board) => unsafe { solution.write(board.to_bytes()) },
            Progress::Paused => return Err(Status::Paused),
            Progress::Finished => return Err(Status::NoSolution),
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_generator_start(
    generator: *mut GeneratorRoom,
    seed: u64,
    difficulty: i32,
    symmetry: i32,
) -> Status {
    status_of(|| {
        let puzzles = Generator::new(seed).symmetry(choose(Symmetry::ALL, symmetry)?);
        let puzzles = match difficulty {
            0 => puzzles,
            tier => puzzles.difficulty(choose(&Difficulty::ALL, tier.saturating_sub(1))?),
        };
        unsafe { Room::start(generator, puzzles) }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_generator_run(
    generator: *mut GeneratorRoom,
    budget: u32,
    givens: *mut Cells,
    solution: *mut Cells,
) -> Status {
    status_of(|| {
        let (givens, solution) = (output(givens)?, output(solution)?);
        let outcome = unsafe { Room::value(generator) }?.run(above_zero(budget)?);
        let puzzle = outcome.map_err(|_| Status::BadValue)?.ok_or(Status::Paused)?;
        unsafe {
            givens.write(puzzle.givens.to_bytes());
            solution.write(puzzle.solution.to_bytes());
        }
        Ok(())
    })
}

/// Lets `call` return early with `?`.
fn status_of(call: impl FnOnce() -> Result<(), Status>) -> Status {
    call().err().unwrap_or(Status::Ok)
}

/// Copies a board from `cells`, which must be null or valid for reads.
unsafe fn read(cells: *const Cells) -> Result<Board, Status> {
    let cells = unsafe { cells.as_ref() }.ok_or(Status::NullPointer)?;
    Board::from_bytes(*cells).map_err(|_| Status::BadValue)
}

/// Outputs stay pointers, since in C they may overlap an input and need not be initialised.
fn output(cells: *mut Cells) -> Result<NonNull<Cells>, Status> {
    NonNull::new(cells).ok_or(Status::NullPointer)
}

/// A budget of 0 would pause for ever.
fn above_zero(budget: u32) -> Result<u32, Status> {
    if budget > 0 { Ok(budget) } else { Err(Status::BadValue) }
}

fn choose<T: Copy>(options: &[T], index: i32) -> Result<T, Status> {
    let option = usize::try_from(index).ok().and_then(|index| options.get(index));
    option.copied().ok_or(Status::BadValue)
}
