//! A Rust value in memory that C owns.

use core::marker::PhantomData;

use crate::Status;

/// `WORDS` words, which hold a `T` once they are started.
#[repr(C)]
pub struct Room<T, const WORDS: usize> {
    words: [u64; WORDS],
    holds: PhantomData<T>,
}

#[repr(C)]
struct Started<T> {
    mark: u32,
    value: T,
}

/// A value that memory is unlikely to hold by chance.
const MARK: u32 = u32::from_le_bytes(*b"9fld");

impl<T, const WORDS: usize> Room<T, WORDS> {
    /// Where the value lies. C aligns the room only as a `u64`, and vectors need more.
    fn place(room: *mut Self) -> Result<*mut Started<T>, Status> {
        const {
            let padding = align_of::<Started<T>>().saturating_sub(align_of::<Self>());
            assert!(padding + size_of::<Started<T>>() <= size_of::<Self>(), "enlarge the room");
        }
        if room.is_null() {
            return Err(Status::NullPointer);
        }
        Ok(room.map_addr(|address| address.next_multiple_of(align_of::<Started<T>>())).cast())
    }

    /// Puts `value` in the room.
    ///
    /// # Safety
    /// `room` is null, or valid for writes.
    pub unsafe fn start(room: *mut Self, value: T) -> Result<(), Status> {
        // SAFETY: the place is aligned, and lies inside the room.
        unsafe { Self::place(room)?.write(Started { mark: MARK, value }) };
        Ok(())
    }

    /// The value in the room.
    ///
    /// # Safety
    /// `room` is null, or is zeroed or started and not otherwise in use for `'a`.
    pub unsafe fn value<'a>(room: *mut Self) -> Result<&'a mut T, Status> {
        let place = Self::place(room)?;
        // SAFETY: only `start` writes the mark, and it writes a value with it.
        unsafe {
            if (*place).mark == MARK { Ok(&mut (*place).value) } else { Err(Status::NotStarted) }
        }
    }
}
