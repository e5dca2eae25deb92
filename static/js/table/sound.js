// Every sound, synthesised. This module loads at the player's first gesture.

import { on, settings } from "./board.js";
import { isPaused } from "./overlays.js";

const PENTATONIC = [523.25, 587.33, 659.25, 783.99, 880, 1046.5, 1174.66, 1318.51];

/** @type {{audio: AudioContext, master: GainNode, noise: AudioBuffer} | null} */
let rig = null;
/** @type {AudioScheduledSourceNode[]} */
let ambient = [];
let climb = { step: 0, time: 0 };

/** @type {Record<string, () => void>} */
const EFFECTS = {
  pick: () => brush(3200, 0.05, 0.22),
  place() {
    brush(1300, 0.07, 0.4);
    tone(150, 0.08, 0.22);
  },
  // Cards that go home in a row climb the scale.
  home() {
    const time = performance.now();
    climb = { step: time - climb.time < 700 ? climb.step + 1 : 0, time };
    tone(PENTATONIC[climb.step % PENTATONIC.length], 0.3, 0.14);
  },
  refusal() {
    tone(196, 0.11, 0.22, 0, "triangle");
    tone(155, 0.16, 0.22, 0.1, "triangle");
  },
  win() {
    for (const [index, note] of [0, 2, 3, 5, 7].entries()) tone(PENTATONIC[note], 1.1, 0.13, index * 0.12);
  },
};

const audible = () => settings.sound === "on" && Number(settings.volume) > 0 && !isPaused();

function setUp() {
  const audio = new AudioContext();
  // Squared, because that is nearer to how loudness is heard.
  const master = new GainNode(audio, { gain: (Number(settings.volume) / 100) ** 2 * 1.6 });
  master.connect(audio.destination);
  const noise = audio.createBuffer(1, audio.sampleRate * 4, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return { audio, master, noise };
}

/** Start or stop everything, as mute and pause now stand. */
function update() {
  const wanted = audible() && (settings.effects === "on" || settings.ambient === "on");
  // A finger counts as a gesture only once it lifts, and until then the browser would object.
  if (wanted && navigator.userActivation?.hasBeenActive !== false && "AudioContext" in window) rig ??= setUp();
  if (!rig) return;
  if (wanted) rig.audio.resume();
  else rig.audio.suspend();
  if (wanted && settings.ambient === "on" && !ambient.length) ambient = startAmbient(rig);
}

/** @param {AudioScheduledSourceNode} source @param {AudioNode} output @param {number} seconds @param {number} level @param {number} delay */
function sound(source, output, seconds, level, delay) {
  if (!rig) return;
  const start = rig.audio.currentTime + delay;
  const envelope = new GainNode(rig.audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + 0.005)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(envelope).connect(rig.master);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {number} frequency @param {number} seconds @param {number} level @param {OscillatorType} type */
function tone(frequency, seconds, level, delay = 0, type = "sine") {
  if (!rig) return;
  const source = new OscillatorNode(rig.audio, { frequency, type });
  sound(source, source, seconds, level, delay);
}

/** Card on felt. @param {number} frequency @param {number} seconds @param {number} level */
function brush(frequency, seconds, level) {
  if (!rig) return;
  const source = new AudioBufferSourceNode(rig.audio, { buffer: rig.noise });
  sound(source, source.connect(new BiquadFilterNode(rig.audio, { type: "bandpass", frequency })), seconds, level, 0);
}

/** Low noise that swells and fades, like a far shore. @param {NonNullable<typeof rig>} rig */
function startAmbient({ audio, master, noise }) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const muffle = new BiquadFilterNode(audio, { type: "lowpass", frequency: 420, Q: 0.3 });
  const swell = new OscillatorNode(audio, { frequency: 0.08 });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setTargetAtTime(0.2, audio.currentTime, 1.5);
  swell.connect(new GainNode(audio, { gain: 190 })).connect(muffle.frequency);
  source.connect(muffle).connect(level).connect(master);
  source.start();
  swell.start();
  return [source, swell];
}

/** @param {string} name */
function play(name) {
  if (audible() && settings.effects === "on") EFFECTS[name]();
}

on("sound", play);
on("answered", (outcome) => ["moved", "undone", "redone", "restarted", "dealt"].includes(outcome) && play("place"));
on("pause-changed", update);
on("setting-changed", update);
// Safari lets sound start only during a gesture.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, update, { capture: true });
update();
