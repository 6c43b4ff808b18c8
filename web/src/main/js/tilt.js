/**
 * Passes the device's tilt to a scene that asks for it. Where that takes permission, a click on the scene asks.
 *
 * @param {import('./engine.js').FullScreen} screen
 * @param {import('./engine.js').Site} site
 * @param {AbortSignal} signal
 */
export function followTilt(screen, site, signal) {
  if (!screen.tilts()) return;
  addEventListener(
    'deviceorientation',
    ({ beta, gamma }) => {
      screen.tilt(beta ?? NaN, gamma ?? NaN, window.screen.orientation.angle);
      site.wake();
    },
    { signal },
  );
  site.element.parentNode?.addEventListener(
    'click',
    (event) => {
      const { clientX: x, clientY: y } = /** @type {MouseEvent} */ (event);
      const box = site.canvas.getBoundingClientRect();
      const sensor = /** @type {{ requestPermission?(): Promise<string> }} */ (globalThis.DeviceOrientationEvent);
      // Without permission, gravity stays as the scene has it.
      if (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom)
        sensor?.requestPermission?.().catch(() => {});
    },
    { signal },
  );
}
