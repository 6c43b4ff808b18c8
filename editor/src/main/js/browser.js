// Implements dev.hazumi.editor.view.Browser, which describes each method.
import { exportCanvas, exportInWorker, exportOnServer, exportText, previewCss } from './exports.js';
import { readFiles, resized } from './files.js';

/** Decoded images that are kept; more than any one scene has in view. */
const MOST_IMAGES = 2000;

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @type {(() => void)[]} */
const tasks = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => tasks.shift()?.();

export const browser = {
  exportCanvas,
  exportInWorker,
  exportOnServer,
  exportText,
  previewCss,

  now: () => performance.now(),

  /** @param {FrameRequestCallback} callback */
  nextFrame: (callback) => requestAnimationFrame(callback),

  /** @param {() => void} task */
  soon(task) {
    tasks.push(task);
    channel.port2.postMessage(0);
  },

  /** @param {() => void} task @param {number} millis */
  later: (task, millis) => setTimeout(task, millis),

  /** @param {string} query */
  matches: (query) => matchMedia(query).matches,

  /** @param {string} query @param {() => void} changed */
  watch: (query, changed) => matchMedia(query).addEventListener('change', changed),

  /** @param {HTMLElement} element @param {string} css */
  resolveColor(element, css) {
    element.style.color = css;
    const resolved = getComputedStyle(element).color;
    element.style.color = '';
    return resolved;
  },

  /** @param {string} source @param {() => void} loaded */
  image(source, loaded) {
    let image = images.get(source);
    if (!image) {
      if (images.size === MOST_IMAGES) {
        images.clear();
      }
      image = new Image();
      image.src = source;
      images.set(source, image);
    }
    if (!image.complete) {
      image.addEventListener('load', loaded);
    }
    return image;
  },

  /** @param {string} source @param {number} width */
  describeImage(source, width) {
    const image = browser.image(source, () => {});
    const { naturalWidth, naturalHeight } = image;
    return naturalWidth
      ? { aspect: naturalWidth / naturalHeight, png: resized(image, width / naturalWidth, 'image/png') }
      : { aspect: 1, png: '' };
  },

  /** @param {string} font @param {string} text */
  textWidth: (font, text) =>
    Object.assign(/** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext('2d')), {
      font,
    }).measureText(text).width,

  /** @param {FileList} files @param {(result: object) => void} done */
  readFiles: (files, done) => readFiles([...files]).then(done),

  /** @param {string} key @param {boolean} anyTab */
  recall(key, anyTab) {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? ((anyTab && localStorage.getItem(key)) || 'null'));
    } catch {
      return null;
    }
  },

  /** @param {string} key @param {unknown} value */
  store(key, value) {
    let kept = false;
    try {
      const json = JSON.stringify(value);
      sessionStorage.setItem(key, json);
      kept = true;
      localStorage.removeItem(key);
      localStorage.setItem(key, json);
    } catch {
      // Storage is full or switched off. The tab's own copy is the one that a reload needs.
    }
    return kept;
  },

  fragment: () => location.hash.slice(1),
  address: () => location.href.split('#')[0],
  clearFragment: () => history.replaceState(null, '', browser.address()),

  /** @param {string} text @param {() => void} done @param {() => void} refused */
  copyText: (text, done, refused) => (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(done, refused),

  /** @param {string} method @param {string} path @param {string} revision @param {string} body @param {(status: number, body: string) => void} reply */
  request: (method, path, revision, body, reply) =>
    fetch(path, { method, headers: { 'Hazumi-Revision': revision }, body: method === 'GET' ? null : body })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => ({ status: 0, text: '' }))
      .then(({ status, text }) => reply(status, text)),
};
