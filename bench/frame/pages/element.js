import { pause, rasterise, takeOverFrames, time } from './common.js';

async function start({ module, json }) {
  const element = Object.assign(document.createElement('hazumi-scene'), { scene: JSON.parse(json) });
  element.style.cssText = 'display:block;width:1152px;height:720px';
  document.body.append(element);
  // A new tab keeps the processor busy for a while, which is no part of the module's time.
  await pause(400);
  const playFrame = takeOverFrames();
  await import(module);
  await element.ready;
  const context = element.shadowRoot.querySelector('canvas').getContext('2d');
  rasterise(context);
  return () => (playFrame(), rasterise(context));
}

/** The ms from the module's arrival until the first frame is rasterised. */
export async function firstFrame(settings) {
  await start(settings);
  return performance.now() - performance.getEntriesByName(settings.module)[0].responseEnd;
}

export async function laterFrame(settings) {
  const frame = await start(settings);
  await pause(100);
  return time(frame);
}
