// Plays exports in their real players. A moment is { time, balls: [[number, x, y], ...] }, and each `...Misses`
// returns how far every ball of every moment is from there, in px.
/* global lottie */
import { DotLottie } from './dotlottie.js';

DotLottie.setWasmUrl(new URL('dotlottie-player.wasm', import.meta.url).href);

const stage = document.getElementById('stage');
const text = async (file) => (await fetch(file)).text();
const fixed = (k) => ({ a: 0, k });
const frameOf = (data, time) => (time * data.fr) % data.op;
let close = () => {};

function clear() {
  close();
  close = () => {};
  stage.replaceChildren();
}

/** Shows style sheets with their markup, and SVGs inline. */
export async function showInPage(files) {
  clear();
  for (const file of files) {
    const source = await text(file);
    const html = file.endsWith('.svg') ? source : `<style>${source}</style>${source.split('\n')[1]}`;
    stage.insertAdjacentHTML('beforeend', html);
  }
}

export function seekPage(time, animations = document.getAnimations()) {
  for (const animation of animations) {
    animation.pause();
    animation.currentTime = 1000 * time;
  }
}

/** For the export at this index of those that are shown. */
export function pageMisses(moments, index = 0) {
  const root = stage.querySelectorAll(':scope > [role=img]')[index];
  const balls = [...root.querySelectorAll('b, [data-ball]')];
  const shapes = balls.map((ball) => (ball.localName === 'b' ? ball : ball.querySelector('use')));
  const animations = document.getAnimations().filter(({ effect }) => shapes.some((s) => effect.target.contains(s)));
  const corner = root.getBoundingClientRect();
  return moments.flatMap(({ time, balls: wanted }) => {
    seekPage(time, animations);
    return wanted.map(([number, x, y]) => {
      const box = shapes[number].getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - corner.x - x, box.y + box.height / 2 - corner.y - y);
    });
  });
}

async function lottieWeb(data) {
  clear();
  const container = stage.appendChild(document.createElement('div'));
  container.style.cssText = `width:${data.w}px;height:${data.h}px`;
  const player = lottie.loadAnimation({ container, animationData: data, autoplay: false });
  close = () => player.destroy();
  await new Promise((resolve) => player.addEventListener('DOMLoaded', resolve));
  return player;
}

async function dotLottie(data) {
  clear();
  const canvas = stage.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `display:block;width:${data.w}px;height:${data.h}px`;
  const renderConfig = { devicePixelRatio, freezeOnOffscreen: false };
  const player = new DotLottie({ canvas, data: JSON.stringify(data), useFrameInterpolation: true, renderConfig });
  close = () => player.destroy();
  await new Promise((resolve, reject) => {
    player.addEventListener('load', resolve);
    player.addEventListener('loadError', ({ error }) => reject(error));
  });
  return player;
}

export async function showInLottieWeb(file, time) {
  const data = JSON.parse(await text(file));
  (await lottieWeb(data)).goToAndStop(frameOf(data, time), true);
  await Promise.all([...stage.querySelectorAll('image')].map((image) => image.decode()));
}

export async function showInDotLottie(file, time) {
  const data = JSON.parse(await text(file));
  (await dotLottie(data)).setFrame(frameOf(data, time));
}

const ballOf = (layer) => /^Ball (\d+)$/.exec(layer.nm ?? '')?.[1];

/** A ball that is faded out altogether is not drawn, and counts as null. */
export async function lottieWebMisses(file, moments) {
  const data = JSON.parse(await text(file));
  const layers = new Map(data.layers.map((layer) => [layer.ind, layer]));
  const top = (layer) => (layer.parent ? top(layers.get(layer.parent)) : layer);
  for (const layer of data.layers.filter((each) => each.ty === 4 && ballOf(top(each)))) {
    layer.cl = `ball-${ballOf(top(layer))}`;
  }
  const player = await lottieWeb(data);
  return moments.flatMap(({ time, balls }) => {
    player.goToAndStop(frameOf(data, time), true);
    return balls.map(([number, x, y]) => {
      const group = stage.querySelector(`.ball-${number}`);
      const { e, f } = group.transform.baseVal[0]?.matrix ?? {};
      return group.style.display === 'none' ? null : Math.hypot(e - x, f - y);
    });
  });
}

/**
 * This player shows only pixels, and balls hide each other. So each ball's layer keeps its position but draws a dot,
 * and gets a parent that takes the place where it should be to the middle of a cell of its own.
 */
export async function dotLottieMisses(file, moments) {
  const data = JSON.parse(await text(file));
  const cell = 16;
  const columns = 16;
  const middle = (number) => [cell * ((number % columns) + 0.5), cell * (Math.floor(number / columns) + 0.5)];
  const sorted = moments.map((moment) => ({ ...moment, frame: frameOf(data, moment.time) }));
  sorted.sort((one, other) => one.frame - other.frame);
  const plain = { a: fixed([0, 0]), s: fixed([100, 100]), r: fixed(0), o: fixed(100) };
  const dot = [
    { ty: 'el', p: fixed([0, 0]), s: fixed([6, 6]) },
    { ty: 'fl', c: fixed([0, 0, 0, 1]), o: fixed(100) },
  ];
  const balls = data.layers.filter(ballOf);
  const layers = balls.flatMap((layer) => {
    const number = Number(ballOf(layer));
    const [cellX, cellY] = middle(number);
    const k = sorted.map(({ frame, balls: wanted }) => {
      const [, x, y] = wanted.find((ball) => ball[0] === number) ?? [0, -1e4, -1e4];
      return { t: frame - 0.002, s: [cellX - x, cellY - y], h: 1 };
    });
    const common = { st: 0, ip: 0, op: data.op };
    return [
      { ...common, ty: 4, ind: 2 * number + 1, parent: 2 * number + 2, ks: { ...plain, p: layer.ks.p }, shapes: dot },
      { ...common, ty: 3, ind: 2 * number + 2, ks: { ...plain, p: { a: 1, k } } },
    ];
  });
  const size = { w: cell * columns, h: cell * Math.ceil(balls.length / columns) };
  const player = await dotLottie({ ...data, ...size, layers, assets: [] });
  player.setFrame(0.5);
  return sorted.flatMap(({ frame, balls: wanted }) => {
    player.setFrame(frame);
    const pixels = player.buffer;
    return wanted.map(([number]) => {
      const [cellX, cellY] = middle(number);
      let [weight, x, y] = [0, 0, 0];
      for (let dy = -cell / 2; dy < cell / 2; dy++) {
        for (let dx = -cell / 2; dx < cell / 2; dx++) {
          const alpha = pixels[4 * ((cellY + dy) * size.w + cellX + dx) + 3];
          [weight, x, y] = [weight + alpha, x + alpha * (dx + 0.5), y + alpha * (dy + 0.5)];
        }
      }
      return weight > 0 ? Math.hypot(x, y) / weight : cell;
    });
  });
}
