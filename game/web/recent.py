"""What a process keeps for next time, within a bound on its size."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Recent(Generic[_T]):
    """The longest idle go first, but never the latest. Any thread may use it."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self._entries: OrderedDict[Hashable, tuple[_T, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> _T | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def keep(self, key: Hashable, value: _T, size: int) -> None:
        with self._lock:
            self._entries[key] = value, size
            self._entries.move_to_end(key)
            held = sum(size for _, size in self._entries.values())
            while held > self.most_bytes and len(self._entries) > 1:
                _, (_, freed) = self._entries.popitem(last=False)
                held -= freed

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._entries.pop(key, None)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
