"""The only code that touches the session or the database."""
