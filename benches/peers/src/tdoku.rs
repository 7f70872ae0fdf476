//! Tom Dillon's tdoku, from the shared library that `TDOKU_LIB` names.

use std::ffi::{CStr, c_char};

use libloading::Library;

type Solve = unsafe extern "C" fn(*const c_char, usize, u32, *mut c_char, *mut usize) -> usize;

pub struct Tdoku {
    solve: Solve,
    _loaded: Library,
}

impl Tdoku {
    pub fn load() -> Result<Option<Self>, libloading::Error> {
        let Some(path) = std::env::var_os("TDOKU_LIB") else { return Ok(None) };
        // SAFETY: the user says that this is tdoku, whose header declares the function so.
        unsafe {
            let library = Library::new(path)?;
            Ok(Some(Self { solve: *library.get(b"TdokuSolverDpllTriadSimd")?, _loaded: library }))
        }
    }

    pub fn count(&self, line: &CStr, limit: usize) -> usize {
        assert_eq!(line.count_bytes(), 81);
        let (mut solution, mut guesses) = ([0; 82], 0);
        // SAFETY: the line is a whole board, and there is room for a solution.
        unsafe { (self.solve)(line.as_ptr(), limit, 0, solution.as_mut_ptr(), &raw mut guesses) }
    }
}
