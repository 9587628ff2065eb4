//! Using a second processor, where there is one.

use std::panic::resume_unwind;
use std::thread;

/// As much stack as a main thread has, which the limits on nesting are made for.
const STACK_BYTES: usize = 8 << 20;

/// What a function gives for each of some items, in their order. A second thread takes every other item, unless the
/// system has no threads, as in a browser.
pub fn map<T: Sync, U: Send>(items: &[T], task: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let every_other = |first: usize| -> Vec<U> { items.iter().skip(first).step_by(2).map(&task).collect() };
    let (evens, odds) = thread::scope(|scope| {
        let helper = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || every_other(1));
        let evens = every_other(0);
        match helper {
            Ok(helper) => (evens, helper.join().unwrap_or_else(|panic| resume_unwind(panic))),
            Err(_) => (evens, every_other(1)),
        }
    });
    let mut odds = odds.into_iter();
    let mut results = Vec::new();
    for even in evens {
        results.push(even);
        results.extend(odds.next());
    }
    results
}
