//! Numbered tasks on several threads, with their results taken in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Called for each game played or puzzle tried.
pub(crate) type Tick<'a> = &'a (dyn Fn() + Sync);

/// Runs tasks `0..count` on a thread for each of `desks`, which is that thread's own state.
/// Once `take` fails, no further task is begun.
pub(crate) fn in_order<D: Send, T: Send, E>(
    desks: Vec<D>,
    count: usize,
    work: impl Fn(&mut D, usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for mut desk in desks {
            let sender = sender.clone();
            scope.spawn(move || {
                let tasks = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut tasks = tasks.take_while(|&task| task < count);
                tasks.try_for_each(|task| sender.send((task, work(&mut desk, task))).ok())
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (task, result) in results {
            early.insert(task, result);
            while let Some(result) = early.remove(&due) {
                take(due, result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
