// Prints all that the browser makes of each case that test_forecast.py sends.

import { text } from "node:stream/consumers";
import * as forecast from "../../static/js/engine/forecast.js";
import { plainHint } from "../../static/js/engine/plain-hint.js";
import * as sentences from "../../static/js/engine/sentences.js";

await import(`../../static/js/words/${process.env.WORDS}.js`);

function foresee({ game, actions, typed, card }) {
  const { piles } = game;
  const facts = forecast.facts(game);
  const runTargets = card && forecast.runTargets(game, card);
  return {
    ...facts,
    targets: Object.fromEntries(facts.targets),
    needed: forecast.needed(piles).sort(),
    capacity: forecast.capacity(game),
    can_finish: forecast.finishing(piles).length > 0,
    ending: sentences.ending(facts),
    places: card && forecast.tapTargets(game, card),
    meant: card && [..."1234567890"].filter((to) => to in piles).map((to) => forecast.intendedCard(game, card, to)),
    selection: card && sentences.selectionWords(card, facts.targets.get(card), runTargets).message,
    hint: plainHint(game) ? sentences.advice(game, plainHint(game)) : null,
    typed: forecast.writtenMove(game, typed),
    results: actions.map((action) => {
      const result = forecast.applyAction(game, action);
      return { brief: "", ...sentences.replyTo(game, action, result), game: result.game };
    }),
  };
}

console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map(foresee)));
