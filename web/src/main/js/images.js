/**
 * Loads each of a scene's images once.
 *
 * @param {import('./engine.js').Site} site
 */
export function imagesFor(site) {
  const base = site.base;
  /** @type {Map<string, HTMLImageElement>} */
  const images = new Map();
  return (/** @type {string} */ source) => {
    let image = images.get(source);
    if (!image) {
      images.set(source, (image = new Image()));
      image.onload = site.repaint;
      image.onerror = () => site.fail(`cannot load the image ${source.slice(0, 200)}`);
      image.src = URL.canParse(source, base) ? new URL(source, base).href : source;
    }
    return image;
  };
}
