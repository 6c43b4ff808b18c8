// Runs before a test's page. Animation frames only come when a test plays them, so results do not depend on timing.
{
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let now = 0;
  let next = 1;
  window.requestAnimationFrame = (callback) => (waiting.set(next, callback), next++);
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  const canvas = (element = window.scene) => element.shadowRoot.querySelector('canvas');
  const pixels = (element) => {
    const { width, height } = canvas(element);
    return canvas(element).getContext('2d').getImageData(0, 0, width, height).data;
  };

  Object.assign(window, {
    canvas,
    pixels,
    requested: () => waiting.size,
    /** Plays frames that are this many ms apart. */
    play(count, ms = 16) {
      for (let i = 0; i < count; i++) {
        const due = [...waiting.values()];
        waiting.clear();
        now += ms;
        due.forEach((callback) => callback(now));
      }
    },
    /** Waits for the elements to load, and for observers and transitions to report. */
    async settle() {
      await customElements.whenDefined('hazumi-scene');
      await Promise.all([...document.querySelectorAll('hazumi-scene')].map((element) => element.ready));
      for (let i = 0; i < 5; i++) await new Promise(realFrame);
    },
    /** Red, green, blue and alpha at shares of the canvas's size. */
    colorAt(across, down) {
      const { width, height } = canvas();
      const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
      return pixels()
        .slice(at, at + 4)
        .join();
    },
    /** How many of the canvas's pixels pass a test of red, green, blue and alpha. */
    count(test = (r, g, b, a) => a > 0) {
      const all = pixels();
      let passed = 0;
      for (let i = 0; i < all.length; i += 4) passed += test(all[i], all[i + 1], all[i + 2], all[i + 3]);
      return passed;
    },
    state: () => JSON.stringify(window.scene.balls()),
    events: [],
  });
  for (const type of ['load', 'rest', 'error', 'play', 'pause']) {
    const note = (event) => event instanceof CustomEvent && window.events.push(event.detail?.message ?? type);
    document.addEventListener(type, note, true);
  }
}
