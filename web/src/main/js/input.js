/** What a press belongs to when it lies on the scene. */
const CONTROLS = 'a,button,input,select,textarea,label,summary,dialog,[role=button],[role=dialog],[contenteditable]';

/**
 * Passes pointers and keys to an interactive scene. It listens on the window, so that the scene also answers behind
 * other content, and it takes nothing from the page until a ball is grabbed.
 *
 * @param {import('./engine.js').Screen} screen
 * @param {HTMLCanvasElement} canvas
 * @param {Node} parent what holds the element, and the content that may lie on it
 * @param {AbortSignal} signal
 * @param {() => void} wake
 */
export function forwardInput(screen, canvas, parent, signal, wake) {
  const options = { signal, capture: true, passive: false };
  /** For each pointer in the scene, whether it holds a ball. @type {Map<number, boolean>} */
  const pointers = new Map();
  const leave = (/** @type {number} */ id) => pointers.delete(id) && screen.leave(id);

  const onPointer = (/** @type {PointerEvent} */ event) => {
    const { type, pointerId: id } = event;
    const seconds = event.timeStamp / 1000;
    const box = canvas.getBoundingClientRect();
    const across = (event.clientX - box.x) / box.width;
    const down = (event.clientY - box.y) / box.height;
    const inside = across >= 0 && across <= 1 && down >= 0 && down <= 1;
    const holds = !!pointers.get(id);
    if (type === 'pointerup') {
      screen.release(id, seconds);
      pointers.set(id, false);
      if (!inside || event.pointerType === 'touch') leave(id);
    } else if (type === 'pointercancel' || (!holds && (!inside || (type === 'pointerout' && !event.relatedTarget)))) {
      leave(id);
    } else {
      const path = /** @type {Element[]} */ (event.composedPath());
      const above = path.slice(0, Math.max(0, path.indexOf(/** @type {Element} */ (parent))));
      const press =
        type === 'pointerdown' && !event.button && !!above[0] && !above.some((node) => node.matches?.(CONTROLS));
      const onBall = screen.point(id, seconds, across, down, press);
      pointers.set(id, holds || (press && onBall));
      if (press && onBall) canvas.setPointerCapture(id);
      canvas.style.cursor = pointers.get(id) ? 'grabbing' : onBall ? 'grab' : '';
    }
    wake();
  };
  for (const type of ['down', 'move', 'up', 'cancel', 'out']) {
    addEventListener('pointer' + type, /** @type {EventListener} */ (onPointer), options);
  }
  // These follow pointerdown, and would start a scroll or a selection.
  for (const type of ['touchstart', 'selectstart', 'dragstart']) {
    parent.addEventListener(
      type,
      (event) => [...pointers.values()].includes(true) && event.cancelable && event.preventDefault(),
      options,
    );
  }
  canvas.addEventListener(
    'keydown',
    (event) => {
      if (!(event.altKey || event.ctrlKey || event.metaKey) && screen.key(event.key)) {
        event.preventDefault();
        wake();
      }
    },
    options,
  );
  signal.onabort = () => pointers.forEach((_, id) => leave(id));
}
