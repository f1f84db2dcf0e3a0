//! Runs tasks side by side. Starting threads in one place keeps the build short.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

/// Calls `work` on each of `count` new threads and `lead` on this one, and waits for them all.
/// `lead` is told whether every thread has started.
pub fn beside_threads(
    count: usize,
    work: &(dyn Fn() + Sync),
    lead: &mut dyn FnMut(bool),
) -> Result<(), String> {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, work).map(drop);
        let started = (0..count).try_for_each(start);
        lead(started.is_ok());
        started.map_err(|error| format!("cannot start a job: {error}"))
    })
}

/// Calls `task` with each number below `count`, all at once if there are threads for that.
pub fn side_by_side(count: usize, task: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(number) = Some(next.fetch_add(1, Relaxed)).filter(|&number| number < count) {
            task(number);
        }
    };
    // If no thread starts, this one does all the work.
    let _ = beside_threads(count.saturating_sub(1), &work, &mut |_| work());
}

/// Gives the results of two tasks, which run at once if there is a thread for that.
pub fn both<A: Send + Sync, B: Send + Sync>(
    first: &(dyn Fn() -> A + Sync),
    second: &(dyn Fn() -> B + Sync),
) -> (A, B) {
    let (a, b) = (OnceLock::new(), OnceLock::new());
    side_by_side(2, &|number| match number {
        0 => _ = a.get_or_init(first),
        _ => _ = b.get_or_init(second),
    });
    a.into_inner().zip(b.into_inner()).expect("both have run")
}

/// Takes a lock, even if a thread has panicked with it. That panic is passed on anyway.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
