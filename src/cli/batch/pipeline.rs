//! Work on many threads, with results in the order of the input and a bound on memory.
//!
//! One thread reads, a pool works, and the caller takes results. The reader stays only so far ahead
//! of the caller, and it is a thread of its own so that a slow input holds back no result.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use rayon::ThreadPoolBuilder;

/// How far the reader may run ahead for each thread, in units of weight. One hard position takes
/// as long as hundreds of easy ones, and the other threads must not run dry meanwhile.
const LEAD: usize = 512;

const STACK_BYTES: usize = 16 << 20;

pub(super) struct Pipeline<R> {
    tickets: Receiver<Ticket<R>>,
    awaited: Option<Ticket<R>>,
    freed: Sender<usize>,
}

struct Ticket<R> {
    result: Receiver<R>,
    weight: usize,
}

pub(super) enum Next<R> {
    Ready(R),
    NotYet,
    End,
}

impl<R: Send + 'static> Pipeline<R> {
    pub fn start<T: Send + 'static>(
        threads: usize,
        items: impl Iterator<Item = T> + Send + 'static,
        weigh: fn(&T) -> usize,
        work: impl Fn(T) -> R + Send + Sync + 'static,
    ) -> Result<Pipeline<R>, String> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .stack_size(STACK_BYTES);
        let pool = (pool.build()).map_err(|e| format!("cannot start {threads} threads: {e}"))?;
        let (issue, tickets) = channel();
        let (freed, returned) = channel();
        let work = Arc::new(work);
        std::thread::spawn(move || {
            let mut ahead = 0;
            for item in items {
                let weight = weigh(&item).clamp(1, LEAD / 2);
                let (deliver, result) = channel();
                issue.send(Ticket { result, weight }).ok()?;
                let work = Arc::clone(&work);
                pool.spawn_fifo(move || drop(deliver.send(work(item))));
                ahead += weight;
                while ahead >= LEAD * threads {
                    ahead -= returned.recv().ok()?;
                }
            }
            Some(())
        });
        Ok(Pipeline {
            tickets,
            awaited: None,
            freed,
        })
    }

    /// Waits a short while, so that the caller can also watch for Ctrl-C.
    pub fn next(&mut self) -> Next<R> {
        const PATIENCE: Duration = Duration::from_millis(100);
        let awaited = self.awaited.take().map(Ok);
        let ticket = match awaited.unwrap_or_else(|| self.tickets.recv_timeout(PATIENCE)) {
            Ok(ticket) => ticket,
            Err(RecvTimeoutError::Timeout) => return Next::NotYet,
            Err(RecvTimeoutError::Disconnected) => return Next::End,
        };
        let Ok(result) = ticket.result.recv_timeout(PATIENCE) else {
            self.awaited = Some(ticket);
            return Next::NotYet;
        };
        // This fails once the reader has finished, and then nobody needs the room.
        self.freed.send(ticket.weight).ok();
        Next::Ready(result)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::{LEAD, Next, Pipeline};

    #[test]
    fn results_keep_their_order_and_the_reader_keeps_close() {
        let read = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&read);
        let items = (0..10_000).inspect(move |&item| counter.store(item, Ordering::SeqCst));
        let mut pipeline = Pipeline::start(3, items, |_| 1, |item| item).expect("threads");
        let mut taken = 0;
        loop {
            match pipeline.next() {
                Next::Ready(item) => assert_eq!(item, taken),
                Next::NotYet => continue,
                Next::End => break,
            }
            taken += 1;
            assert!(read.load(Ordering::SeqCst) <= taken + 3 * LEAD);
        }
        assert_eq!(taken, 10_000);
    }
}
