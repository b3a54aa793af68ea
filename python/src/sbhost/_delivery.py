"""The memory in which `sbhost batch` delivers a step's arrays."""

from __future__ import annotations

import mmap
import os
import sys
import weakref
from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from ._arrays import views
from ._batch import Batch
from ._record import Json


class _Memory:
    """A file that both processes map. It stays mapped as long as an array views it."""

    def __init__(self) -> None:
        self.mapping: mmap.mmap | bytes = b""
        self.borrower: Callable[[], object] = lambda: None
        """Returns None once no array views it."""


class Delivery:
    """A copy would take a tenth of a step's time. So the arrays stay where they were written, and that memory is used again only
    when they are gone. The first memory is never lent: it serves a caller who keeps many steps, with copies.
    """

    def __init__(self, batch: Batch) -> None:
        self._batch, self._memories = batch, [_Memory() for _ in range(3)]
        _deliveries.add(self)

    def fetch(self, **request: object) -> tuple[Json, dict[str, NDArray[Any]]]:
        """Return the answer to a request, and its arrays, which are the caller's to keep."""
        with self._batch.child.lock:
            into = next((i for i, memory in enumerate(self._memories) if i and memory.borrower() is None), 0)
            answer, memory = self._batch.call(into=into, **request), self._memories[into]
            if "file" in answer:
                try:
                    memory.mapping = _map(answer["file"])
                except BaseException as cause:
                    self._batch.child.fail(f"the environment's memory was not mapped: {cause!r}")
                    raise
            arrays = views(answer, memory.mapping)
            if into == 0:
                return answer, {name: view.copy() for name, view in arrays.items()}
            memory.borrower = weakref.ref(arrays["state"].base)
            return answer, arrays

    def release(self) -> None:
        """Leave each memory to the arrays that still view it."""
        self._memories = [_Memory() for _ in self._memories]

    def _lend_for_good(self) -> None:
        for memory in self._memories:
            if memory.borrower() is not None:
                memory.borrower = object


def _map(path: str) -> mmap.mmap:
    """Map a file, and see that it goes when both processes have ended, however they end."""
    if sys.platform == "win32":
        descriptor = os.open(path, os.O_RDWR | os.O_TEMPORARY)
    else:
        descriptor = os.open(path, os.O_RDWR)
        os.unlink(path)
    with open(descriptor, "r+b"):
        return mmap.mmap(descriptor, 0)


_deliveries: weakref.WeakSet[Delivery] = weakref.WeakSet()


def _before_fork() -> None:
    """The new process gets the arrays too, and nothing tells when it is done with them."""
    for delivery in list(_deliveries):
        delivery._lend_for_good()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork)
