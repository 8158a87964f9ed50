"""Arrays for the library to write into and the caller to keep."""

from __future__ import annotations

import collections
import ctypes
import dataclasses
import weakref
from typing import Any, Callable

import numpy
from numpy.typing import DTypeLike, NDArray

# Enough for a loop that holds a step or two while it takes the next.
_MOST_BUFFERS = 4


@dataclasses.dataclass(slots=True)
class _Buffer:
    memory: Any
    pointer: object
    array: Callable[[], object] = lambda: None
    """A weak reference to the array that was last made on the memory."""


class Pool:
    """Makes arrays of one shape, on the memory of those that nobody holds any more.

    New memory costs a fault for each page, which can take longer than the step that fills it.
    """

    def __init__(self, dtype: DTypeLike, *shape: int) -> None:
        self._dtype, self._shape = numpy.dtype(dtype), shape
        self._buffers: collections.deque[_Buffer] = collections.deque(maxlen=_MOST_BUFFERS)

    def take(self) -> tuple[NDArray[Any], object]:
        """An array that is not filled yet, and a pointer to it for ctypes."""
        for buffer in self._buffers:
            if buffer.array() is None:
                break
        else:
            block = numpy.empty(self._shape, self._dtype)
            memory = (ctypes.c_char * block.nbytes).from_buffer(block)
            buffer = _Buffer(memory, ctypes.byref(memory))
            self._buffers.append(buffer)
        # The memory is not an ndarray, so each view or slice keeps this very array alive.
        array: NDArray[Any] = numpy.ndarray(self._shape, self._dtype, buffer.memory)
        buffer.array = weakref.ref(array)
        return array, buffer.pointer
