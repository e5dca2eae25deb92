// The win: the cards leap from the foundations and settle back. Any input ends it.

import { flightTime } from "./animate.js";
import { all, board, emit, felt } from "./board.js";

const LEAP_MS = 1400;
const STEP_MS = 16;

/** @param {number} delay How long until the last card is home. */
export function celebrate(delay) {
  const inputs = new AbortController();
  const fanfare = setTimeout(() => emit("sound", "win"), delay);
  const leaps = flightTime() ? leap(delay) : [];
  const ending = setTimeout(end, delay + LEAP_MS + 52 * STEP_MS);

  function end() {
    inputs.abort();
    clearTimeout(fanfare);
    clearTimeout(ending);
    delete board.dataset.celebrating;
    for (const animation of leaps) animation.cancel();
  }

  for (const input of ["pointerdown", "keydown", "wheel", "click"]) {
    addEventListener(input, end, { signal: inputs.signal, capture: true, passive: true });
  }
  if (!leaps.length) delete board.dataset.celebrating;
}

/** Each card flies out to its place in a ring, and back. @param {number} delay */
function leap(delay) {
  const table = felt.getBoundingClientRect();
  const middle = { x: table.x + table.width / 2, y: table.y + table.height / 2 };
  return all(".foundation", board).flatMap((pile, suit) => {
    const home = pile.getBoundingClientRect();
    const radius = { x: (table.width - home.height) * 0.42, y: (table.height - home.height) * 0.46 };
    return all(".card", pile).map((card, rank) => {
      const turn = (suit * 13 + rank) / 52;
      const x = middle.x + Math.sin(turn * 2 * Math.PI) * radius.x - (home.x + home.width / 2);
      const y = middle.y - Math.cos(turn * 2 * Math.PI) * radius.y - (home.y + home.height / 2);
      const out = { transform: `translate(${x}px, ${y}px) rotate(${turn}turn)`, easing: "ease-in-out" };
      return card.animate(
        [
          { transform: "none", easing: "ease-out" },
          { ...out, offset: 0.25 },
          { ...out, offset: 0.78 },
          { transform: "none" },
        ],
        { id: "celebration", duration: LEAP_MS, delay: delay + ((12 - rank) * 4 + suit) * STEP_MS },
      );
    });
  });
}
