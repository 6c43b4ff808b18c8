// Writes the emoji that the Java2D painter draws. Run it by hand to take up a newer Unicode version:
//   npm install --no-save @iconify-json/noto @iconify-json/flag && node desktop/src/build/pack-emoji.mjs
// Each file holds the emoji whose first code points share all but the last six bits, one a line: the code points in
// hexadecimal, a tab, and a square SVG.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { URL } from 'node:url';
import { gzipSync } from 'node:zlib';

const require = createRequire(import.meta.url);
const folder = new URL('../main/resources/dev/hazumi/desktop/paint/emoji/', import.meta.url);
const VARIATION = 0xfe0f;
const files = new Map();

function add(points, viewBox, body) {
  // A character that is text unless it asks to be an emoji is listed with the selector that asks.
  const isText = /^(?=\p{Emoji})\P{Emoji_Presentation}$/u.test(String.fromCodePoint(...points));
  const key = (isText ? [...points, VARIATION] : points).map((point) => point.toString(16)).join('-');
  const file = (points[0] >> 6).toString(16);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body.replace(/\s+/g, ' ')}</svg>`;
  files.set(file, [...(files.get(file) ?? []), `${key}\t${svg}\n`]);
}

const noto = require('@iconify-json/noto/icons.json');
for (const [key, name] of Object.entries(require('@iconify-json/noto/chars.json'))) {
  const points = key.split('-').map((digits) => parseInt(digits, 16));
  add(
    points.filter((point) => point !== VARIATION),
    '0 0 128 128',
    noto.icons[noto.aliases?.[name]?.parent ?? name].body,
  );
}

const flags = require('@iconify-json/flag/icons.json');
const shifted = (letters, by) => [...letters].map((letter) => letter.codePointAt(0) + by);
const cloth = 'width="640" height="480" rx="36"';
for (const name of Object.keys({ ...flags.icons, ...flags.aliases })) {
  const [, country, region] = /^(?:(?!xx|pc)([a-z]{2})|gb-(eng|sct|wls))-4x3$/.exec(name) ?? [];
  if (country || region) {
    add(
      country ? shifted(country, 0x1f1e6 - 0x61) : [0x1f3f4, ...shifted(`gb${region}`, 0xe0000), 0xe007f],
      '-20 -100 680 680',
      `<clipPath id="cloth"><rect ${cloth}/></clipPath>` +
        `<g clip-path="url(#cloth)">${flags.icons[flags.aliases[name]?.parent ?? name].body}</g>` +
        `<rect ${cloth} fill="none" stroke="#000" stroke-opacity=".16" stroke-width="12"/>`,
    );
  }
}

for (const [file, lines] of files) {
  writeFileSync(new URL(`${file}.gz`, folder), gzipSync(lines.sort().join(''), { level: 9 }));
}
