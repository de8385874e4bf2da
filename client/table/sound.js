import { redraw } from "../base/mount.js";
import { preferences } from "../base/preferences.js";

/** @type {AudioContext | undefined} */
let context;
let touched = false;

/** Notes of the yo scale, in hertz. */
const [D, E, G, A, B] = [587.3, 659.3, 784, 880, 987.8];

/** @satisfies {Record<string, (audio: AudioContext, at: number) => void>} */
const VOICES = {
  deal: (audio, at) => rustle(audio, at, 2600, 0.09),
  flip(audio, at) {
    rustle(audio, at, 1400, 0.05);
    pluck(audio, at + 0.04, 190, 0.07);
  },
  chip(audio, at) {
    pluck(audio, at, 2500, 0.04);
    pluck(audio, at + 0.055, 3100, 0.05);
  },
  turn: (audio, at) => melody(audio, at, [G, D * 2], 0.13),
  yaku: (audio, at) => melody(audio, at, [D, E, G, A, B, D * 2], 0.07),
  finish: (audio, at) => melody(audio, at, [A, G, E, G, A, D * 2], 0.15),
};

/** After a reload a browser may keep the page silent until it is touched. */
const soundIsOn = () => preferences.sound && (touched || context?.state === "running");

/** Plays a sound, if the viewer has turned sound on. @param {keyof typeof VOICES} name */
export function sound(name, delayMs = 0) {
  if (soundIsOn() && context) VOICES[name](context, context.currentTime + delayMs / 1000);
}

function startAudio() {
  if (!preferences.sound) return;
  context ??= Object.assign(new AudioContext(), { onstatechange: redraw });
  if (context.state !== "running") context.resume().catch(() => {});
}
startAudio();

/** Browsers always let audio start in answer to a tap or a key. */
export function wakeAudio() {
  touched = true;
  startAudio();
}
addEventListener("click", wakeAudio, true);
addEventListener("keydown", wakeAudio, true);

/** @param {AudioContext} audio @param {number} at @param {number[]} notes @param {number} gap */
function melody(audio, at, notes, gap) {
  for (const [index, note] of notes.entries()) pluck(audio, at + index * gap, note, 0.6);
}

/** @param {AudioContext} audio @param {number} at @param {number} frequency @param {number} seconds */
function pluck(audio, at, frequency, seconds) {
  const string = new OscillatorNode(audio, { type: "triangle", frequency });
  string.connect(fading(audio, at, 0.16, seconds));
  string.start(at);
  string.stop(at + seconds);
}

/** @param {AudioContext} audio @param {number} at @param {number} frequency @param {number} seconds */
function rustle(audio, at, frequency, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  noise.connect(filter).connect(fading(audio, at, 0.6, seconds));
  noise.start(at);
}

/** @param {AudioContext} audio @param {number} at @param {number} volume @param {number} seconds */
function fading(audio, at, volume, seconds) {
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(volume, at);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  envelope.connect(audio.destination);
  return envelope;
}
