"""Cards, moves, boards and link codes as we write them, and read them back."""
