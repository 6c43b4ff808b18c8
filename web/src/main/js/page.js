/** @typedef {import('./engine.js').FullScreen} FullScreen */
/** @typedef {import('./engine.js').Site} Site */

/** After any of these, an element may lie elsewhere. */
const MOVES = ['scroll', 'load', 'transitionrun', 'animationstart', 'toggle', 'pointerover', 'focusin'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/**
 * An element's edges and corner radii, in the viewport's px from `origin`.
 *
 * @param {Element} element
 * @param {DOMRect} origin
 */
function outline(element, origin) {
  const box = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const { offsetWidth } = /** @type {HTMLElement} */ (element);
  const scale = offsetWidth ? box.width / offsetWidth : 1;
  const radii = CORNERS.map((corner) => {
    const radius = style.getPropertyValue(`border-${corner}-radius`);
    return (parseFloat(radius) || 0) * (radius.endsWith('%') ? Math.min(box.width, box.height) / 100 : scale);
  });
  const right = style.visibility === 'visible' ? box.right : box.left;
  return [box.left - origin.x, box.top - origin.y, right - origin.x, box.bottom - origin.y, ...radii];
}

/**
 * Keeps a screen told where the page's solid elements are.
 *
 * @param {FullScreen} screen
 * @param {Site} site
 */
export function pageObstacles(screen, site) {
  let refused = '';
  /** @type {Element[]} */
  let solids = [];
  /** @type {ResizeObserver | undefined} */
  let sizes;

  const measure = () => {
    const selector = screen.selector();
    const before = solids;
    try {
      const root = /** @type {Document} */ (site.element.getRootNode());
      solids = selector && selector !== refused ? [...root.querySelectorAll(selector)] : [];
    } catch {
      solids = [];
      site.fail(`page.selector: ${JSON.stringify((refused = selector))} is not a CSS selector`);
    }
    if (solids.length + before.length === 0) return;
    const origin = site.canvas.getBoundingClientRect();
    if (origin.width > 0) {
      screen.setObstacles(solids.flatMap((solid) => outline(solid, origin)).map((length) => length / origin.width));
    }
    solids.forEach((solid, i) => solid === before[i] || sizes?.observe(solid));
  };

  /** A scene that plays measures in each frame. One at rest needs to be told, and this does it. */
  const watch = (/** @type {AbortSignal} */ signal) => {
    if (!screen.selector()) return;
    let request = 0;
    const carries = (/** @type {Animation} */ animation) => {
      const target = /** @type {KeyframeEffect} */ (animation.effect).target;
      return animation.playState === 'running' && [site.element, ...solids].some((solid) => target?.contains(solid));
    };
    const check = () => {
      request ||= requestAnimationFrame(() => {
        request = 0;
        site.update();
        if (!site.element.hasAttribute('paused') && document.getAnimations().some(carries)) check();
      });
    };
    const changes = new MutationObserver(check);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    changes.observe(document, everything);
    changes.observe(site.element.getRootNode(), everything);
    const observer = (sizes = new ResizeObserver(check));
    [document.documentElement, ...solids].forEach((element) => observer.observe(element));
    MOVES.forEach((type) => document.addEventListener(type, check, { signal, capture: true }));
    signal.addEventListener('abort', () => {
      sizes = undefined;
      changes.disconnect();
      observer.disconnect();
      cancelAnimationFrame(request);
    });
  };

  return { $measure: measure, $watch: watch };
}
