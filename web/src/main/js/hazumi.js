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
const type = /** @type {{ engine?: import('./source.js').Engine }} */ (HazumiScene);
if (full) type.engine = openFully;
else type.engine ??= (scene, knobs, site) => open(presets, scene, knobs, site);
if (HazumiScene === SceneElement) registry?.define(NAME, SceneElement);
