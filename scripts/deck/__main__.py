"""Writes the sprite and the icon."""

from scripts.deck.icon import icon
from scripts.deck.sprite import STATIC, sprite

(STATIC / "cards.svg").write_text(sprite(), encoding="utf-8", newline="\n")
(STATIC / "icon.svg").write_text(icon(), encoding="utf-8", newline="\n")
