"""Which database the site uses, and how it is reached and kept."""
