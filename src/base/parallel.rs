//! Using a second processor, where there is one.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// As much stack as a main thread has, which the limits on nesting are made for.
const STACK_BYTES: usize = 8 << 20;

/// What a function gives for each of some items, in their order. A second thread helps, unless the system has no
/// threads, as in a browser.
pub fn map<T: Sync, U: Send>(items: &[T], task: impl Fn(&T) -> U + Sync) -> Vec<U> {
    // The helper may be given a processor late, so each thread takes the next item whenever it is free.
    let next_index = AtomicUsize::new(0);
    let take_items = || {
        let mut done = Vec::new();
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else {
                return done;
            };
            done.push((index, task(item)));
        }
    };
    let mut results = thread::scope(|scope| {
        let helper = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, take_items);
        let mut done = take_items();
        if let Ok(helper) = helper {
            done.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        done
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
