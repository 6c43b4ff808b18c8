/** @typedef {(url: string, bytes: number, text: string) => void} Done */
/** @typedef {(share: number) => void} Progress */

/**
 * Runs an export as a job that can be cancelled.
 *
 * @param {Done} done
 * @param {(signal: AbortSignal) => Promise<Blob>} make
 */
function job(done, make) {
  const controller = new AbortController();
  const { signal } = controller;
  make(signal)
    .then(async (blob) => {
      const text = /css$/.test(blob.type) ? await blob.text() : '';
      signal.throwIfAborted();
      const url = URL.createObjectURL(blob);
      // A download that has just begun still needs it.
      signal.addEventListener('abort', () => setTimeout(() => URL.revokeObjectURL(url), 10_000));
      done(url, blob.size, text);
    })
    .catch(
      (error) => signal.aborted || done('', 0, error instanceof TypeError ? 'the studio has stopped' : error.message),
    );
  return { cancel: () => controller.abort() };
}

/**
 * The server answers with lines of progress, then "failed" and a message, or "file", its size and then its bytes.
 *
 * @param {Record<string, string>} request @param {string} scene @param {string} type @param {Progress} progress @param {Done} done
 */
export const exportOnServer = (request, scene, type, progress, done) =>
  job(done, async (signal) => {
    const response = await fetch(`api/export?${new URLSearchParams(request)}`, { method: 'POST', body: scene, signal });
    if (!response.ok || !response.body) {
      throw Error(await response.text());
    }
    const reader = response.body.getReader();
    const parts = [];
    let line = '';
    let outcome = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      let at = 0;
      while (!outcome && at < chunk.value.length) {
        line += String.fromCharCode(chunk.value[at++]);
        if (line.endsWith('\n')) {
          outcome = line.startsWith('f') ? line : '';
          if (Number(line) > 0) {
            progress(Number(line));
          }
          line = '';
        }
      }
      parts.push(chunk.value.subarray(at));
    }
    const blob = new Blob(parts, { type });
    if (outcome !== `file ${blob.size}\n`) {
      throw Error(outcome === 'failed\n' ? await blob.text() : 'the export was cut short');
    }
    return blob;
  });

/** @param {unknown} request @param {string} type @param {Progress} progress @param {Done} done */
export const exportInWorker = (request, type, progress, done) =>
  job(
    done,
    (signal) =>
      new Promise((resolve, reject) => {
        if (location.protocol === 'file:') {
          throw Error('browsers run no export from a page on disk; serve its folder over HTTP');
        }
        const worker = new Worker('studio.js');
        signal.addEventListener('abort', () => worker.terminate());
        worker.onerror = () => reject(Error('the exporter did not load'));
        worker.onmessage = ({ data }) =>
          typeof data === 'number'
            ? progress(data)
            : typeof data === 'string'
              ? reject(Error(data))
              : resolve(new Blob([data], { type }));
        worker.postMessage(request);
      }),
  );

/** @param {typeof import('./engine.js').exportHere} exportHere */
export function serveExports(exportHere) {
  /** @param {string} name */
  const read = (name) => {
    const request = new XMLHttpRequest();
    request.open('GET', `export/${name}`, false);
    request.send();
    if (request.status !== 200) {
      throw Error(`this site lacks export/${name}`);
    }
    return request.responseText;
  };
  onmessage = ({ data }) => {
    try {
      postMessage(exportHere(data, read, (share) => postMessage(share)).buffer);
    } catch (error) {
      postMessage(/** @type {Error} */ (error).message);
    }
  };
}

/** @param {string} text @param {string} type @param {Done} done */
export const exportText = (text, type, done) => job(done, async () => new Blob([text], { type }));

/** @param {HTMLCanvasElement} canvas @param {Done} done */
export const exportCanvas = (canvas, done) =>
  job(done, () => {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = getComputedStyle(canvas).backgroundColor;
    context.fillRect(0, 0, canvas.width, canvas.height);
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
  });

/** The frame is sandboxed against scripts, and shares the page's policy. @param {HTMLIFrameElement} frame @param {string} css @param {string} markup */
export function previewCss(frame, css, markup) {
  const view = /** @type {typeof globalThis & Window} */ (frame.contentWindow);
  const sheet = new view.CSSStyleSheet();
  const scheme = getComputedStyle(frame).colorScheme;
  sheet.replaceSync(`${css} :root{color-scheme:${scheme};overflow:hidden} body{margin:0} body>*{width:100%!important}`);
  view.document.adoptedStyleSheets = [sheet];
  view.document.body.innerHTML = markup;
}
