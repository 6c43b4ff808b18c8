import { SceneElement } from './element.js';
import { open } from './engine.js';
import { openFully } from './full.js';
import { full, presets } from './presets.js';

export { presets };
export { Simulation } from './simulation.js';

const NAME = 'hazumi-scene';
const registry = globalThis.customElements;

/** The element's class. It is that of whichever module came first. */
export const HazumiScene = registry?.get(NAME) ?? SceneElement;

// Once the full module is there, it plays every scene that starts.
if (full || HazumiScene === SceneElement) {
  /** @type {import('./element.js').Engine} */
  const engine = full ? openFully : (scene, knobs, site) => open(presets, scene, knobs, site);
  Object.assign(HazumiScene, { engine, full });
}
if (HazumiScene === SceneElement) registry?.define(NAME, SceneElement);
