export { edition } from './engine.js';
export { presets } from './presets.js';
