import { open } from './engine.js';
import { imagesFor } from './images.js';
import { pageObstacles } from './page.js';
import { presets } from './presets.js';
import { followTilt } from './tilt.js';

/**
 * Opens a screen of the full module, with images, the page's elements and the device's tilt.
 *
 * @type {import('./source.js').Engine}
 */
export const openFully = (scene, knobs, site) => {
  const screen = /** @type {import('./engine.js').FullScreen} */ (open(presets, scene, knobs, site, imagesFor(site)));
  const page = pageObstacles(screen, site);
  screen.measure = page.$measure;
  screen.watch = (signal) => {
    page.$watch(signal);
    followTilt(screen, site, signal);
  };
  return screen;
};
