"""A binary heap of integers, smallest first. The caller keeps its size."""

from game.solver.kernel.native import Ints, inline


@inline
def push(heap: Ints, size: int, item: int) -> None:
    """Add to a heap that had `size` items."""
    hole = size
    while hole > 0 and heap[(hole - 1) >> 1] > item:
        heap[hole] = heap[(hole - 1) >> 1]
        hole = (hole - 1) >> 1
    heap[hole] = item


@inline
def pop(heap: Ints, size: int) -> int:
    """Take the smallest from a heap that had `size` items."""
    smallest: int = heap[0]
    # The hole sinks all the way, which needs no branch that is hard to predict.
    hole, child = 0, 1
    while child < size - 1:
        child += heap[child + 1] < heap[child]
        heap[hole] = heap[child]
        hole, child = child, 2 * child + 1
    push(heap, hole, heap[size - 1])
    return smallest
