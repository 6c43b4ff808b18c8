import { pause, rasterise, takeOverFrames, time } from './common.js';

/** The ms from the module's arrival until the first frame is rasterised, and the ms of a later frame. */
export async function startAndPlay({ module, scene, timeFrames }) {
  const element = Object.assign(document.createElement('hazumi-scene'), { scene });
  element.style.cssText = 'display:block;width:1152px;height:720px';
  document.body.append(element);
  await pause(100);
  const playFrame = takeOverFrames();
  await import(module);
  await element.ready;
  const context = element.shadowRoot.querySelector('canvas').getContext('2d');
  rasterise(context);
  const firstFrame = performance.now() - performance.getEntriesByName(location.origin + module)[0].responseEnd;
  await pause(100);
  return { firstFrame, frame: timeFrames && time(() => (playFrame(), rasterise(context))) };
}
