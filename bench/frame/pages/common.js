export const WIDTH = 1280;
export const HEIGHT = 720;
export const SPEED = 120;
export const COLORS = ['#ff6b57', '#ffb43a', '#2fc6a0', '#3f9bff', '#8566ff', '#ff7eb6'];

/** The balls cover a fifth of the canvas, whatever their number. */
export const radiusFor = (count) => Math.sqrt((0.2 * WIDTH * HEIGHT) / (Math.PI * count));

/** Takes over animation frames, and returns a function that plays the next one of a 60 Hz display. */
export function takeOverFrames() {
  let waiting = new Map();
  let next = 1;
  let now = performance.now();
  window.requestAnimationFrame = (callback) => (waiting.set(next, callback), next++);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  return () => {
    const due = waiting;
    if (due.size === 0) throw Error('nothing asked for a frame');
    waiting = new Map();
    now += 1000 / 60;
    due.forEach((callback) => callback(now));
  };
}

/** The mean ms that `frame` takes, once it has warmed up. Each part is 600 frames or 1.2 s, but at least 5 frames. */
export function time(frame) {
  let mean = 0;
  for (let part = 0; part < 2; part++) {
    const start = performance.now();
    let frames = 0;
    while (frames < 5 || (frames < 600 && performance.now() - start < 1200)) frame(frames++);
    mean = (performance.now() - start) / frames;
  }
  return mean;
}

/** A canvas only records what is drawn; reading a pixel makes it rasterise. */
export const rasterise = (context) => context.getImageData(0, 0, 1, 1);

export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

export const loadScript = (src) =>
  new Promise((onload) => document.head.append(Object.assign(document.createElement('script'), { src, onload })));
