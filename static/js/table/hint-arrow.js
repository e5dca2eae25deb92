// Keeps an arrow on the hint that is on show.

import { clearArrows, drawArrow } from "./arrow.js";
import { board, on, one } from "./board.js";

function draw() {
  clearArrows();
  const [card, pile] = [one(".card[data-hinted]", board), one(".pile[data-hinted]", board)];
  if (card && pile) drawArrow(card, pile, "hint");
}

// The columns close up or spread with the room that they have, and move with the layout.
new ResizeObserver(draw).observe(board);
on("drawn", draw);
on("setting-changed", draw);
