/**
 * Resolves CSS colours where the element stands. A colour that depends on the page gets a child of `probes`, whose
 * transition tells when it changes, whatever the cause. Emptying `probes` forgets them.
 *
 * @param {HTMLElement} probes
 * @returns {(css: string) => string}
 */
export const colorResolver = (probes) => {
  /** @type {Map<string, string>} */
  const known = new Map();
  return (css) => {
    if (/^(#|\w+\([\d .,%/]*\)$)/.test(css)) return css;
    if (!probes.firstChild) known.clear();
    if (!known.has(css)) {
      const probe = probes.appendChild(document.createElement('i'));
      probe.style.color = css;
      known.set(css, getComputedStyle(probe).color);
    }
    return /** @type {string} */ (known.get(css));
  };
};
