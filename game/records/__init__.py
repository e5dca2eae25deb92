"""The Records pages, and the calendar of daily deals."""
