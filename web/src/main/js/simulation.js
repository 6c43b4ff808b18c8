import { simulate } from './engine.js';
import { presets } from './presets.js';

/** A scene's motion without a picture. It needs no DOM. */
export class Simulation {
  /**
   * @param {object | string} scene a scene, or a preset's name
   * @param {object} [knobs]
   */
  constructor(scene, knobs) {
    this.$run = simulate(presets, typeof scene === 'string' ? { preset: scene } : scene, knobs);
  }

  get time() {
    return this.$run.time();
  }

  step(count = 1) {
    this.$run.skip(Math.max(0, count) | 0);
  }

  balls() {
    return this.$run.balls();
  }

  impacts() {
    return this.$run.impacts();
  }
}
