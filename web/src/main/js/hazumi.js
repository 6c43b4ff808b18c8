export { presets } from './presets.js';
export { Simulation } from './simulation.js';
