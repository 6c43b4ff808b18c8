import { followSource } from './source.js';
import { createView, setAttribute } from './view.js';

const FLAGS = ['paused', 'fill', 'decorative', 'own-controls'];
const REFLECTED = ['preset', 'src', 'label', ...FLAGS];

// On a server it is a plain class, so that importing it does no harm.
const Base = globalThis.HTMLElement ?? Object;

/** `<hazumi-scene>`. */
export class SceneElement extends Base {
  static get observedAttributes() {
    return [...REFLECTED, 'knobs', 'pause-label'];
  }

  constructor() {
    super();
    /** @type {unknown} */
    this.$scene = null;
    /** @type {unknown} */
    this.$knobs = null;
    /** Where to go once a scene has loaded, s. */
    this.$seek = 0;
    /** Whether the next scene goes on from the present one. */
    this.$carryOn = false;
    this.$view = createView(this);
    this.$source = followSource(this, this.$view);
    // Properties that were set before the upgrade hide the accessors.
    const own = /** @type {Record<string, unknown>} */ (/** @type {unknown} */ (this));
    for (const name of [...REFLECTED, 'knobs', 'scene', 'ownControls']) {
      if (Object.hasOwn(own, name)) {
        const value = own[name];
        delete own[name];
        own[name] = value;
      }
    }
  }

  connectedCallback() {
    this.$view.$watch();
    this.$source.$change();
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
    if (name === 'paused' && before !== value) this.$view.$send(value == null ? 'play' : 'pause');
    this.$source.$change();
    this.$view.update();
  }

  /** @param {Parameters<HTMLElement['addEventListener']>} rest */
  addEventListener(...rest) {
    if (rest[0] === 'impact') this.$view.$heard = true;
    super.addEventListener(...rest);
  }

  get scene() {
    return this.$scene;
  }

  set scene(scene) {
    this.$scene = scene;
    this.$source.$change();
  }

  get knobs() {
    return (typeof this.$knobs === 'string' ? JSON.parse(this.$knobs || '{}') : this.$knobs) ?? {};
  }

  set knobs(knobs) {
    this.$knobs = knobs;
    this.$source.$change();
  }

  get time() {
    return this.$source.$now()?.time() ?? 0;
  }

  get ready() {
    return this.$source.$ready();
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
    return this.$source.$now()?.balls() ?? [];
  }

  retune(/** @type {object} */ scene) {
    this.$carryOn = true;
    this.scene = scene;
  }

  /** The screen, which is about to change. */
  $alter() {
    const screen = this.$source.$now();
    this.$view.update();
    return screen;
  }
}

for (const name of REFLECTED) {
  const isFlag = FLAGS.includes(name);
  Object.defineProperty(SceneElement.prototype, name.replace('-c', 'C'), {
    get() {
      return isFlag ? this.hasAttribute(name) : (this.getAttribute(name) ?? '');
    },
    set(value) {
      setAttribute(this, name, isFlag ? (value || value === '') && '' : value);
    },
  });
}
