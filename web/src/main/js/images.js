/**
 * Loads each of a scene's images once.
 *
 * @param {import('./engine.js').Site} site
 */
export function imagesFor(site) {
  const base = site.base;
  /** @type {Map<string, HTMLImageElement>} */
  const images = new Map();
  let timer = 0;
  // A repaint draws every image, so those that arrive together share one.
  const repaintSoon = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      site.repaint();
    }, 10);
  };
  return (/** @type {string} */ source) => {
    let image = images.get(source);
    if (!image) {
      images.set(source, (image = new Image()));
      image.onload = repaintSoon;
      image.onerror = () => site.fail(`cannot load the image ${source.slice(0, 200)}`);
      image.src = URL.canParse(source, base) ? new URL(source, base).href : source;
    }
    return image;
  };
}
