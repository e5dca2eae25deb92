"""The picture of a position, which a shared link previews with."""
