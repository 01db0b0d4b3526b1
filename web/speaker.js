/** @import { Frame, Sound } from "./frame.js" */
import { byId } from "./dom.js";

/** The most tones that ring at once, and the most noises that one frame starts. */
const MOST = { tones: 48, noises: 3 };
const VOLUME = 0.3;
/** Where the browser remembers the mute button. */
const MUTED = "jostle.muted";

/**
 * @typedef {object} Tone a sine wave that is struck and dies away
 * @property {number} hertz
 * @property {number} glide how many times higher it ends
 * @property {number} gain
 * @property {number} seconds
 * @property {number} [wobble] how far its pitch swings, in cents
 */

/**
 * What each kind of sound is made of. A hit has the overtones of a wooden bar.
 * @type {Record<Sound["kind"], Tone[]>}
 */
const TONES = {
  hit: [
    { hertz: 210, glide: 0.7, gain: 1, seconds: 0.16 },
    { hertz: 580, glide: 0.9, gain: 0.35, seconds: 0.07 },
    { hertz: 1130, glide: 1, gain: 0.15, seconds: 0.03 },
  ],
  stretch: [
    { hertz: 190, glide: 1.9, gain: 0.8, seconds: 0.6, wobble: 220 },
    { hertz: 380, glide: 1.9, gain: 0.15, seconds: 0.3, wobble: 220 },
  ],
  snap: [
    { hertz: 420, glide: 0.5, gain: 0.6, seconds: 0.07 },
    { hertz: 1900, glide: 0.45, gain: 0.5, seconds: 0.04 },
    { hertz: 3300, glide: 0.6, gain: 0.3, seconds: 0.02 },
  ],
  click: [
    { hertz: 1250, glide: 0.85, gain: 0.5, seconds: 0.03 },
    { hertz: 2700, glide: 1, gain: 0.15, seconds: 0.015 },
  ],
  chime: [
    { hertz: 523.25, glide: 1, gain: 0.5, seconds: 1.6 },
    { hertz: 3280, glide: 1, gain: 0.05, seconds: 0.15 }, // a tine's first overtone is 6.27 times its note
  ],
};

/** Plays a scene's sounds, and has the button that mutes them. */
export class Speaker {
  #button = byId("mute", HTMLButtonElement);
  #muted = remembered();
  /** Whether the scene is of a kind that makes sounds. */
  #needed = false;
  /** @type {{audio: AudioContext, out: AudioNode} | undefined} */
  #line;
  #ringing = 0;

  constructor() {
    this.#button.ariaPressed = `${this.#muted}`;
    this.#button.addEventListener("click", () => {
      this.#muted = !this.#muted;
      this.#button.ariaPressed = `${this.#muted}`;
      remember(this.#muted);
    });
    // A browser lets sound start only during a gesture.
    for (const type of ["mousedown", "pointerup", "click", "keydown"]) addEventListener(type, () => this.#wake());
  }

  /**
   * Must be given every frame, since each has only the sounds that are new.
   * @param {Frame} frame
   */
  hear({ dimensions, sounds = [] }) {
    this.#needed = dimensions === 3;
    if (this.#muted) return;
    const noises = sounds.filter(({ kind }) => kind !== "chime").sort((a, b) => b.strength - a.strength);
    for (const sound of sounds) if (sound.kind === "chime") this.#play(sound, 1);
    for (const noise of noises.slice(0, MOST.noises)) this.#play(noise, 0.97 + 0.06 * Math.random());
  }

  /**
   * @param {Sound} sound
   * @param {number} detune multiplies its pitch, so that no two knocks are quite alike
   */
  #play({ kind, strength, pitch }, detune) {
    for (const tone of TONES[kind] ?? []) this.#ring(tone, strength, pitch * detune);
  }

  #wake() {
    if (this.#muted || !this.#needed || !("AudioContext" in window)) return;
    if (!this.#line) {
      const audio = new AudioContext();
      const out = new DynamicsCompressorNode(audio); // so that a pile of things does not clip
      out.connect(audio.destination);
      this.#line = { audio, out };
    }
    if (this.#line.audio.state !== "running") this.#line.audio.resume().catch(() => {});
  }

  /**
   * @param {Tone} tone
   * @param {number} strength
   * @param {number} pitch
   */
  #ring({ hertz, glide, gain, seconds, wobble }, strength, pitch) {
    if (this.#line?.audio.state !== "running" || this.#ringing >= MOST.tones) return;
    const { audio, out } = this.#line;
    const [now, end] = [audio.currentTime, audio.currentTime + seconds];

    const wave = new OscillatorNode(audio);
    wave.frequency.setValueAtTime(hertz * pitch, now).exponentialRampToValueAtTime(hertz * pitch * glide, end);
    if (wobble) {
      const swings = Float32Array.from({ length: 64 }, (_, i) => wobble * Math.sin(0.7 * i) * (1 - i / 64));
      wave.detune.setValueCurveAtTime(swings, now, seconds);
    }
    const level = new GainNode(audio, { gain: 0 });
    const peak = VOLUME * gain * (0.1 + 0.9 * strength);
    level.gain.setValueAtTime(0, now).linearRampToValueAtTime(peak, now + 0.002);
    level.gain.exponentialRampToValueAtTime(peak / 500, end);

    wave.connect(level).connect(out);
    wave.addEventListener("ended", () => this.#ringing--);
    this.#ringing++;
    wave.start(now);
    wave.stop(end);
  }
}

function remembered() {
  try {
    return localStorage.getItem(MUTED) === "true";
  } catch {
    return false; // the browser keeps nothing for this page
  }
}

/** @param {boolean} muted */
function remember(muted) {
  try {
    localStorage.setItem(MUTED, `${muted}`);
  } catch {
    // Then it lasts only as long as the page.
  }
}
