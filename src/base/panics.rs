//! Catching the panics of crates that are handed an author's files, so that those become errors like any other.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Calls `run` and gives its result, or `None` if it panics.
pub fn catch<T>(run: impl FnOnce() -> T) -> Option<T> {
    let was_catching = IS_CATCHING.replace(true);
    let result = catch_unwind(AssertUnwindSafe(run));
    IS_CATCHING.set(was_catching);
    result.ok()
}

/// Whether a panic on this thread would be caught by [`catch`], and so should not be reported.
pub fn is_catching() -> bool {
    IS_CATCHING.get()
}
