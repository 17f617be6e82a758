"""Work on many threads, with results in the order of the input and a bound on memory."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from ._native import Error, Job

T = TypeVar("T")
R = TypeVar("R")

# One hard position takes as long as many easy ones, and the other threads must not run dry.
LEAD = 32


def in_order(work: Callable[[T, Job], R], items: Iterable[T], jobs: int | None) -> Iterator[R]:
    """Starts when the first result is asked for. Closing the iterator stops the work in hand."""
    if jobs is not None and not 1 <= jobs <= 1024:
        raise Error(f"jobs must be from 1 to 1024, not {jobs}")
    threads = jobs or os.cpu_count() or 1

    def results() -> Iterator[R]:
        job, pool = Job(threads), ThreadPoolExecutor(threads)
        due: deque[Future[R]] = deque()
        try:
            for item in items:
                due.append(pool.submit(work, item, job))
                while due and (due[0].done() or len(due) >= LEAD * threads):
                    yield due.popleft().result()
            while due:
                yield due.popleft().result()
        finally:
            job.cancel()
            pool.shutdown(cancel_futures=True)

    return results()
