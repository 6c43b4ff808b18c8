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
  /** @type {(() => void) | undefined} */
  let rewatch;
  screen.watch = (signal) => {
    /** @type {AbortController | undefined} */
    let watching;
    signal.addEventListener('abort', () => (rewatch = void watching?.abort()));
    rewatch = () => {
      watching?.abort();
      watching = new AbortController();
      page.$watch(watching.signal);
      followTilt(screen, site, watching.signal);
    };
    rewatch();
  };
  // A knob may change the selector, or whether the scene tilts.
  const retune = screen.retune.bind(screen);
  screen.retune = (changed, turned) => {
    retune(changed, turned);
    rewatch?.();
  };
  return screen;
};
