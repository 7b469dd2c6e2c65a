"""Working on the next pictures while the caller handles this one."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import cv2

T = TypeVar("T")
R = TypeVar("R")

LANES = min(cv2.getNumberOfCPUs(), 4)
"""How many pictures are in the network at once. More would gain little, and each large one takes much memory."""
_NAME = "overlapped"


def overlapped(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map` on threads, in order. Unlike `Executor.map` it runs only a few items ahead, so memory stays flat."""
    # Lanes within lanes would multiply the memory and find no idle core.
    if is_one_of_many() or (isinstance(items, Sized) and len(items) == 1):
        yield from map(work, items)
        return
    threads = LANES + 1  # The one over decodes or writes meanwhile.
    pool = ThreadPoolExecutor(threads, _NAME)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def is_one_of_many() -> bool:
    """Whether this thread's picture has others beside it, so that throughput counts and not its own time."""
    return threading.current_thread().name.startswith(_NAME)
