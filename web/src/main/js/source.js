import { full } from './presets.js';

/** @typedef {import('./engine.js').Screen} Screen */
/** @typedef {(scene: unknown, knobs: unknown, site: import('./engine.js').Site) => Screen} Engine */

/** A scene that moves to the full module is played again up to where it was, but for no more seconds than this. */
const MOST_REPLAY = 60;

/**
 * @param {string} src
 * @returns {Promise<[unknown, string]>} the scene, and the address that it came from
 */
const fetchScene = async (src) => {
  try {
    const response = await fetch(src);
    if (!response.ok) throw Error('HTTP ' + response.status);
    return [await response.json(), response.url];
  } catch (error) {
    throw Error(src + ': ' + /** @type {Error} */ (error).message, { cause: error });
  }
};

/**
 * Keeps a view showing the scene that its element asks for. Changes gather until the next microtask, or until someone
 * needs the screen.
 *
 * @param {import('./element.js').SceneElement} host
 * @param {ReturnType<typeof import('./view.js').createView>} view
 */
export function followSource(host, view) {
  /** @type {Screen | undefined} */
  let screen;
  /** @type {string | undefined} What tells the screen's scene from another. */
  let playing;
  /** @type {string | undefined} The same for the latest request, with its knobs. */
  let asked;
  /** @type {string | undefined} */
  let fetchedFrom;
  /** @type {ReturnType<typeof fetchScene> | undefined} */
  let fetched;
  /** @type {Promise<unknown> | undefined} */
  let loading;
  let stale = false;

  const fail = (/** @type {unknown} */ error) => view.fail(/** @type {Error} */ (error).message);

  /**
   * It only waits for a file or for the full module, and gives up if something else is asked for meanwhile.
   *
   * @param {string} request
   * @param {string | undefined} source
   * @param {string} src
   * @param {unknown} given the scene, or its JSON
   */
  const start = async (request, source, src, given) => {
    const kept = (host.$carryOn || source === playing) && screen;
    let scene = typeof given === 'string' ? JSON.parse(given) : given;
    let base = document.baseURI;
    if (src !== fetchedFrom) fetched = src ? fetchScene(src) : undefined;
    fetchedFrom = src;
    if (fetched) [scene, base] = await fetched;
    if (request !== asked) return;
    view.base = base;
    const knobs = host.knobs;
    const open = () =>
      /** @type {{ engine: Engine }} */ (/** @type {unknown} */ (host.constructor)).engine(scene, knobs, view);
    try {
      if (kept) kept.retune(scene, knobs);
      else screen = source ? open() : undefined;
    } catch (error) {
      // What the small module refuses, the full one may know.
      // @ts-expect-error The build writes it next to this module.
      if (!full) await import('./hazumi-full.js').catch(() => Promise.reject(error));
      if (request !== asked) return;
      screen = open();
    }
    playing = source;
    view.$show(screen);
    if (screen && screen !== kept) {
      const seconds = kept ? Math.min(kept.time(), MOST_REPLAY) : host.$seek;
      host.$seek = 0;
      if (seconds) host.seek(seconds);
      view.$send('load');
    }
  };

  const load = () => {
    const src = host.$scene ? '' : host.getAttribute('src') || '';
    const preset = host.getAttribute('preset');
    const named = host.$scene ?? (src ? [src] : preset ? { preset } : null);
    const given = named ?? host.querySelector('script[type="application/json"]')?.textContent;
    const source = JSON.stringify(given);
    const request = source + JSON.stringify(host.$knobs);
    if (!named && document.readyState === 'loading') {
      // Its child may not have been parsed yet.
      addEventListener('DOMContentLoaded', change);
    } else if (request !== asked) {
      asked = request;
      loading = start(request, source, src, given).catch((error) => request === asked && fail(error));
    }
  };

  /** The screen, with every change so far applied. */
  const now = () => {
    if (stale) {
      stale = false;
      try {
        load();
      } catch (error) {
        fail(error);
      }
      host.$carryOn = false;
    }
    return screen;
  };

  const change = () => {
    stale = true;
    queueMicrotask(now);
  };

  const ready = async () => {
    for (let awaited; now(), awaited !== loading;) await (awaited = loading);
  };

  return { $now: now, $change: change, $ready: ready };
}
