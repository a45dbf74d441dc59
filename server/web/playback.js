/** A place among the steps of a replay, which can move on by itself. */

const STEP_MS = 1100;

export class Playback {
  step = 0;
  last = 0;
  playing = false;
  #timer = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /**
   * @param {number} step
   * @param {boolean} playing
   */
  goTo(step, playing = false) {
    clearTimeout(this.#timer);
    this.step = Math.max(0, Math.min(step, this.last));
    this.playing = playing && this.step < this.last;
    if (this.playing) this.#timer = setTimeout(() => this.goTo(this.step + 1, true), STEP_MS);
    this.changed();
  }

  /**
   * @param {{ steps: unknown[] }} replay
   * @param {number} step
   * @param {boolean} playing
   */
  show(replay, step, playing) {
    this.last = replay.steps.length;
    this.goTo(step, playing);
  }

  play() {
    this.goTo(this.step === this.last ? 0 : this.step + 1, true);
  }

  pause() {
    this.goTo(this.step);
  }
}
