"""Reading and writing safely, and what to do when the database fails."""
