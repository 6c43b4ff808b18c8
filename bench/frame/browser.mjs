// What the benchmarks here share: Chromium, and a loopback server for this folder and the built modules.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const here = dirname(fileURLToPath(import.meta.url));
const bundles = dirname(process.env.HAZUMI_RUNTIME ?? join(here, '../../web/target/bundles/hazumi.js'));
const FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const round = (value) => Number(value.toPrecision(3));

/** Calls `work` with a function that runs an export of a module here in a new, empty page. */
export async function withPages(work) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const file = join(path.startsWith('/hazumi') ? bundles : here, path);
    const body = path === '/' ? '<!doctype html><body style="margin:0">' : await readFile(file).catch(() => '');
    response.writeHead(200, {
      'content-type': extname(path) ? 'text/javascript' : 'text/html',
      // These two make the page's clock precise.
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const executablePath =
    process.env.HAZUMI_CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  try {
    await work(async (module, name, argument, screenshot) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const result = await page.evaluate(
        async ([module, name, argument]) => (await import(module))[name](argument),
        [`/pages/${module}`, name, argument],
      );
      if (screenshot) await page.screenshot({ path: screenshot });
      await page.close();
      return result;
    });
  } finally {
    await browser.close();
    server.close();
  }
}
