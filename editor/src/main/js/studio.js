import { browser } from './browser.js';
import { copy } from './copy.js';
import { exportHere, startEditor } from './engine.js';
import { serveExports } from './exports.js';

// The same script is the page and, on a static site, the worker that exports.
if (globalThis.document) {
  for (const button of document.querySelectorAll('[data-closes]')) {
    button.addEventListener('click', () => button.closest('dialog')?.close());
  }
  startEditor(browser, { copy }, JSON.parse(document.getElementById('start')?.textContent ?? '{}'));
} else {
  serveExports(exportHere);
}
