import { full } from './presets.js';
import { createView, setAttribute } from './view.js';

/** @typedef {import('./engine.js').Screen} Screen */
/** @typedef {(scene: unknown, knobs: unknown, site: import('./engine.js').Site) => Screen} Engine */

const TEXTS = ['preset', 'src', 'label'];
const FLAGS = ['paused', 'fill', 'decorative', 'own-controls'];
/** A scene that moves to the full module is played again up to where it was, but for no more seconds than this. */
const MOST_REPLAY = 60;

/** Adds the name of what was being read to an error's message. */
const blame = (/** @type {string} */ name) => (/** @type {Error} */ error) => {
  throw Error(`${name}: ${error.message}`);
};

const fetchScene = async (/** @type {string} */ src) => {
  const response = await fetch(src);
  if (!response.ok) throw Error(`HTTP ${response.status}`);
  return { $scene: await response.json(), $base: response.url };
};

// On a server it is a plain class, so that importing it does no harm.
const Base = globalThis.HTMLElement ?? Object;

/** `<hazumi-scene>`. */
export class SceneElement extends Base {
  static get observedAttributes() {
    return [...TEXTS, ...FLAGS, 'knobs', 'pause-label'];
  }

  constructor() {
    super();
    const view = (this.$view = createView(this, (type) => this.$send(type)));
    /** @type {Screen | undefined} */
    this.$screen = undefined;
    /** @type {unknown} */
    this.$scene = null;
    /** @type {unknown} */
    this.$knobs = null;
    /** @type {number | undefined} */
    this.$seek = undefined;
    /** What the screen was started from, what was last asked for, and the address in `$fetched`. */
    this.$playing = this.$asked = this.$src = '';
    /** @type {ReturnType<typeof fetchScene> | undefined} */
    this.$fetched = undefined;
    this.$loading = Promise.resolve();
    this.$stale = this.$heard = this.$carryOn = false;
    this.$site = {
      element: this,
      update: view.$update,
      wake: view.$wake,
      canvas: view.$canvas,
      color: view.$color,
      repaint: view.$repaint,
      base: '',
      fail: (/** @type {string} */ message) => {
        console.error('<hazumi-scene> ' + message);
        this.$send('error', { message });
      },
      // Listeners from before the upgrade, and capturing ones above, only show themselves by reading the detail.
      hear: (/** @type {object} */ impact) => {
        const get = () => ((this.$heard = true), impact);
        this.dispatchEvent(Object.defineProperty(new CustomEvent('impact'), 'detail', { get }));
        return this.$heard;
      },
    };
    // Properties that were set before the upgrade hide the accessors.
    const own = /** @type {Record<string, unknown>} */ (/** @type {unknown} */ (this));
    for (const name of [...TEXTS, ...FLAGS, 'ownControls', 'knobs', 'scene']) {
      if (Object.hasOwn(own, name)) {
        const value = own[name];
        delete own[name];
        own[name] = value;
      }
    }
  }

  connectedCallback() {
    this.$view.$watch();
    this.$change();
  }

  disconnectedCallback() {
    this.$view.$watch();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (name === 'knobs') this.$knobs = value;
    if (name === 'paused' && before !== value) this.$send(value == null ? 'play' : 'pause');
    this.$change();
    this.$view.$update();
  }

  /** @param {Parameters<HTMLElement['addEventListener']>} rest */
  addEventListener(...rest) {
    this.$heard ||= rest[0] === 'impact';
    super.addEventListener(...rest);
  }

  get scene() {
    return this.$scene;
  }

  set scene(scene) {
    this.$scene = scene;
    this.$change();
  }

  get knobs() {
    return (typeof this.$knobs === 'string' ? JSON.parse(this.$knobs || '{}') : this.$knobs) ?? {};
  }

  set knobs(knobs) {
    this.$knobs = knobs;
    this.$change();
  }

  get time() {
    return this.$now()?.time() ?? 0;
  }

  /** @returns {Promise<void>} */
  get ready() {
    this.$now();
    const loading = this.$loading;
    return loading.then(() => (this.$now(), loading === this.$loading ? undefined : this.ready));
  }

  play() {
    this.toggleAttribute('paused', false);
  }

  pause() {
    this.toggleAttribute('paused', true);
  }

  seek(/** @type {number} */ seconds) {
    const screen = this.$alter();
    if (screen) screen.seek(+seconds);
    else this.$seek = +seconds;
  }

  reset() {
    this.$alter()?.reset();
  }

  addBall(entry = {}) {
    return this.$alter()?.addBall(entry);
  }

  removeBall(/** @type {number} */ ball) {
    if (Number.isInteger(ball)) this.$alter()?.removeBall(ball);
  }

  balls() {
    return this.$now()?.balls() ?? [];
  }

  retune(/** @type {object} */ scene) {
    this.$carryOn = true;
    this.scene = scene;
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  $send(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  $change() {
    this.$stale = true;
    queueMicrotask(() => this.$now());
  }

  /** The screen, with every change so far applied. */
  $now() {
    if (this.$stale) {
      this.$stale = false;
      this.$load();
    }
    return this.$screen;
  }

  $alter() {
    const screen = this.$now();
    this.$view.$update();
    return screen;
  }

  $load() {
    const fail = (/** @type {Error} */ error) => this.$site.fail(error.message);
    try {
      const [preset, src] = TEXTS.map((name) => this.getAttribute(name));
      const inline = this.querySelector('script[type="application/json"]')?.textContent;
      const source = JSON.stringify(this.$scene ?? (src ? [src] : preset ? { preset } : inline)) ?? '';
      const asked = source + JSON.stringify(this.$knobs);
      if (!this.$scene && !src && !preset && document.readyState === 'loading') {
        // Its child may not have been parsed yet.
        addEventListener('DOMContentLoaded', () => this.$change());
      } else if (asked !== this.$asked) {
        this.$asked = asked;
        this.$loading = this.$start(source, this.$scene ? '' : src, preset, inline).catch(
          (error) => void (asked === this.$asked && fail(error)),
        );
      }
    } catch (error) {
      fail(/** @type {Error} */ (error));
    }
    this.$carryOn = false;
  }

  /**
   * It only waits for a file or for the full module, and gives up if something else is asked for meanwhile.
   *
   * @param {string} source what tells this scene from another
   * @param {string | null} src
   * @param {string | null} preset
   * @param {string | null | undefined} inline
   */
  async $start(source, src, preset, inline) {
    const asked = this.$asked;
    const site = this.$site;
    const type = /** @type {{ engine: Engine, full: boolean }} */ (/** @type {unknown} */ (this.constructor));
    const kept = (this.$carryOn || source === this.$playing) && this.$screen;
    let scene = this.$scene;
    let base = document.baseURI;
    if (src) {
      if (src !== this.$src) this.$fetched = fetchScene(src).catch(blame(src));
      this.$src = src;
      ({ $scene: scene, $base: base } = await /** @type {ReturnType<typeof fetchScene>} */ (this.$fetched));
      if (asked !== this.$asked) return;
    } else {
      this.$src = '';
      scene ??= preset ? { preset } : inline ? JSON.parse(inline) : undefined;
    }
    site.base = base;
    const knobs = this.knobs;
    let screen;
    try {
      if (kept) kept.retune(scene, knobs);
      screen = kept || (source ? type.engine(scene, knobs, site) : undefined);
    } catch (error) {
      // What the small module refuses, the full one may know.
      if (!full && !type.full) {
        // @ts-expect-error The build writes it next to this module.
        await import('./hazumi-full.js').catch(() => Promise.reject(error));
        if (asked !== this.$asked) return;
      }
      screen = type.engine(scene, knobs, site);
    }
    this.$playing = source;
    this.$view.$show((this.$screen = screen));
    if (screen && screen !== kept) {
      const seconds = kept ? Math.min(kept.time(), MOST_REPLAY) : this.$seek;
      this.$seek = undefined;
      if (seconds) this.seek(seconds);
      this.$send('load');
    }
  }
}

for (const name of [...TEXTS, ...FLAGS]) {
  const isFlag = FLAGS.includes(name);
  Object.defineProperty(SceneElement.prototype, name.replace('-c', 'C'), {
    get() {
      return isFlag ? this.hasAttribute(name) : (this.getAttribute(name) ?? '');
    },
    set(value) {
      setAttribute(this, name, isFlag ? (value || value === '' ? '' : null) : value);
    },
  });
}
