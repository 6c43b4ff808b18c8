/** An image of more bytes than this is scaled down, so that it fits in a link and in the browser's storage. */
const LARGEST_KEPT = 150_000;
const LONGEST_SIDE = 512;
const LARGEST_FILE = 20_000_000;

/** The kinds that every export can draw. */
const KEPT_TYPES = ['image/png', 'image/jpeg', 'image/svg+xml'];

/**
 * FileReader, unlike Blob.text, follows a UTF-16 byte-order mark.
 *
 * @param {Blob} blob @param {'readAsDataURL' | 'readAsText'} how @returns {Promise<string>}
 */
const read = (blob, how) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader[how](blob);
  });

/** @param {File} file */
async function embed(file) {
  const image = new Image();
  image.src = await read(file, 'readAsDataURL');
  await image.decode();
  const side = Math.max(image.naturalWidth, image.naturalHeight);
  const isSmall = file.size <= LARGEST_KEPT && (side <= 4 * LONGEST_SIDE || file.type === 'image/svg+xml');
  if (isSmall && KEPT_TYPES.includes(file.type)) {
    return image.src;
  }
  const scale = file.type === 'image/svg+xml' ? LONGEST_SIDE / side : Math.min(1, LONGEST_SIDE / side);
  return resized(image, scale, file.type === 'image/jpeg' ? file.type : 'image/png');
}

/** @param {HTMLImageElement} image @param {number} scale @param {string} type */
export function resized(image, scale, type) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(image.naturalWidth * scale) || 1;
  canvas.height = Math.round(image.naturalHeight * scale) || 1;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(type, 0.9);
}

/** @param {File[]} files */
export async function readFiles(files) {
  const images = [];
  for (const file of files) {
    try {
      if (file.size > LARGEST_FILE) {
        return { error: `${file.name} is larger than ${LARGEST_FILE / 1e6} MB.` };
      }
      if (/\.(jsonc?|ya?ml)$/i.test(file.name)) {
        return { text: (await read(file, 'readAsText')).replace(/\r\n?/g, '\n') };
      }
      images.push(await embed(file));
    } catch {
      return { error: `${file.name} is neither an image nor a scene file that can be read.` };
    }
  }
  return { images };
}
