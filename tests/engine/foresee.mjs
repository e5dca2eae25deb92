// Prints all that the browser makes of each case that test_forecast.py sends.

import { text } from "node:stream/consumers";
import * as forecast from "../../static/js/engine/forecast.js";
import * as sentences from "../../static/js/engine/sentences.js";

function foresee({ game, actions, typed, card }) {
  const { piles } = game;
  const facts = forecast.facts(game);
  const runTargets = card && forecast.runTargets(piles, card);
  return {
    ...facts,
    targets: Object.fromEntries(facts.targets),
    needed: forecast.needed(piles).sort(),
    capacity: forecast.capacity(piles),
    can_finish: forecast.finishing(piles).length > 0,
    ending: sentences.ending(facts),
    places: card && forecast.tapTargets(piles, card),
    meant: card && [..."12345678"].map((to) => forecast.intendedCard(piles, card, to)),
    selection: card && sentences.selectionWords(card, facts.targets.get(card), runTargets).message,
    typed: forecast.writtenMove(piles, typed),
    results: actions.map((action) => {
      const result = forecast.applyAction(game, action);
      return { brief: "", ...sentences.replyTo(piles, action, result), game: result.game };
    }),
  };
}

console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map(foresee)));
