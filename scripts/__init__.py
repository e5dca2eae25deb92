"""Tools for developers; none of them ships."""
