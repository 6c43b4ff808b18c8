import { colorResolver } from './colors.js';
import { forwardInput } from './input.js';
import { style } from './style.js';

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Node} parent
 * @param {Tag} tag
 */
const add = (parent, tag) => parent.appendChild(document.createElement(tag));

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value null or false for none
 */
export const setAttribute = (element, name, value) =>
  value == null || value === false ? element.removeAttribute(name) : element.setAttribute(name, `${value}`);

/**
 * Builds the element's shadow tree, and keeps a screen playing in it for as long as anyone can see it.
 *
 * @param {HTMLElement} host
 */
export function createView(host) {
  const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
  const sheet = new CSSStyleSheet();
  const poster = add(root, 'slot');
  const box = add(root, 'div');
  const canvas = add(box, 'canvas');
  const probes = add(box, 'i');
  const pause = add(root, 'p');
  const button = add(pause, 'button');
  const reducedMotion = matchMedia('(prefers-reduced-motion:reduce)');
  /** @type {(type: string, detail?: unknown) => void} */
  const send = (type, detail) => host.dispatchEvent(new CustomEvent(type, { detail }));
  const has = (/** @type {string} */ name) => host.hasAttribute(name);

  /** @type {import('./engine.js').Screen | undefined} */
  let screen;
  /** @type {AbortController | undefined} */
  let watching;
  /** @type {AbortController | undefined} */
  let listening;
  let inView = false;
  let shown = false;
  let resting = false;
  let outdated = false;
  let request = 0;
  let timer = 0;
  /** When the last frame was, in ms, or NaN after a break. */
  let last = NaN;

  /** Asks for frames, or stops asking. */
  const wake = () => {
    if (shown && screen?.needsFrames()) {
      request ||= requestAnimationFrame(onFrame);
    } else {
      cancelAnimationFrame(request);
      request = 0;
      last = NaN;
    }
  };

  const draw = (/** @type {number} */ seconds) => {
    screen?.measure?.();
    screen?.draw(seconds);
    if (resting !== !!screen?.isAtRest()) {
      resting = !resting;
      update();
      if (resting) send('rest');
    }
    wake();
  };

  const onFrame = (/** @type {number} */ now) => {
    const seconds = (now - last) / 1000;
    // No event tells of a parent's new transform, so it looks about once a second.
    if (now >> 10 !== last >> 10) update();
    request = 0;
    last = now;
    draw(seconds);
  };

  /** Brings everything in line with the attributes, the page and the scene. */
  const refresh = () => {
    outdated = false;
    const decorative = has('decorative');
    const role = screen?.role();
    const name = host.getAttribute('label') || screen?.title() || 'Bouncing balls';
    const reduced = reducedMotion.matches;
    poster.hidden = !!screen;
    box.hidden = !screen;
    pause.hidden = !screen || role === 'status' || has('own-controls') || ((reduced || resting) && !has('paused'));
    button.inert = decorative;
    button.ariaPressed = `${has('paused')}`;
    button.ariaLabel = host.getAttribute('pause-label') || 'Pause animation';
    canvas.ariaHidden = `${decorative}`;
    canvas.ariaLabel = name;
    if (canvas.textContent !== name) canvas.textContent = name;
    setAttribute(canvas, 'role', role);
    setAttribute(canvas, 'tabindex', role === 'application' && !decorative && 0);

    const layout = getComputedStyle(box);
    const width = parseFloat(layout.width);
    const height = parseFloat(layout.height);
    // A parent's transform changes how many device pixels it covers.
    const density = (devicePixelRatio * box.getBoundingClientRect().width) / width;
    const sized = density * height > 0;
    if (sized) {
      const fit = () => screen?.fit(width, height, density, has('fill'));
      try {
        fit();
      } catch (error) {
        // Added balls have no room in this shape. Asked again, it keeps the one that it has.
        view.fail(/** @type {Error} */ (error).message);
        fit();
      }
      screen?.measure?.();
    }
    screen?.configure(has('paused'), reduced);
    shown = sized && inView && !document.hidden && layout.visibility === 'visible';
    if (sized) draw(0);
    wake();

    if (!shown) {
      listening = void listening?.abort();
    } else if (screen && !listening) {
      listening = new AbortController();
      screen.watch?.(listening.signal);
      if (role === 'application')
        forwardInput(screen, canvas, /** @type {Node} */ (host.parentNode), listening.signal, wake);
    }
  };

  /** Refreshes once, after the changes that are being made. */
  const update = () => {
    if (!outdated) queueMicrotask(() => outdated && refresh());
    outdated = true;
  };

  /** A page ends hundreds of transitions at once, and microtasks run between their events. */
  const updateSoon = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      update();
    });
  };

  const repaint = () => {
    probes.replaceChildren();
    screen?.forget();
    update();
  };

  sheet.replaceSync(style(1.6));
  root.adoptedStyleSheets = [sheet];
  canvas.part.add('canvas');
  pause.part.add('pause');
  box.hidden = pause.hidden = true;
  pause.onclick = () => host.toggleAttribute('paused');
  probes.ontransitionend = repaint;

  // A screen may come from the other module, so what it uses keeps its name.
  const view = {
    element: host,
    canvas,
    color: colorResolver(probes),
    update,
    wake,
    repaint,
    base: '',
    $send: send,
    /** Whether anyone listens for impacts. */
    $heard: false,

    fail(/** @type {string} */ message) {
      console.error('<hazumi-scene> ' + message);
      send('error', { message });
    },

    /** Listeners from before the upgrade, and capturing ones above, only show themselves by reading the detail. */
    hear(/** @type {object} */ impact) {
      const get = () => ((view.$heard = true), impact);
      host.dispatchEvent(Object.defineProperty(new CustomEvent('impact'), 'detail', { get }));
      return view.$heard;
    },

    /** Shows another screen, or the same one after its scene has changed. */
    $show(/** @type {typeof screen} */ next) {
      // A ball that is being dragged stays in the hand while knobs turn.
      if (next !== screen || next?.role() !== canvas.role) listening = void listening?.abort();
      screen = next;
      sheet.replaceSync(style(screen?.aspect() ?? 1.6));
      canvas.style.backgroundColor = screen?.background() ?? '';
      repaint();
      refresh();
    },

    /** Starts or stops watching the page, as the element enters or leaves it. */
    $watch() {
      watching?.abort();
      listening = void listening?.abort();
      inView = shown = false;
      wake();
      if (!host.isConnected) return;
      const { signal } = (watching = new AbortController());
      const observers = [
        new ResizeObserver(refresh),
        new IntersectionObserver((entries) => {
          inView = /** @type {IntersectionObserverEntry} */ (entries.pop()).isIntersecting;
          // Colours that changed while it was not rendered had no transition.
          (inView ? repaint : update)();
        }),
      ];
      observers.forEach((observer) => observer.observe(box));
      signal.onabort = () => observers.forEach((observer) => observer.disconnect());
      reducedMotion.addEventListener('change', update, { signal });
      for (const type of ['visibilitychange', 'resize', 'transitionend', 'animationend']) {
        addEventListener(type, () => inView && updateSoon(), { signal, capture: true });
      }
    },
  };
  return view;
}
