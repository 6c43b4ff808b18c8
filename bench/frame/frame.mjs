// What a frame costs, stepping and drawing and rasterising, beside matter-js and tsParticles.
// Usage: node frame.mjs [COUNT...]. With SCREENSHOTS=folder, it saves what each one drew.
import { round, withPages } from './browser.mjs';

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000, 5000];

await withPages(async (run) => {
  for (const balls of counts) {
    const ms = {};
    for (const library of ['hazumi', 'matter', 'tsParticles']) {
      const screenshot = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${library}-${balls}.png`;
      ms[library] = round(await run('libraries.js', library, balls, screenshot));
    }
    const shares = { ofMatter: round(ms.hazumi / ms.matter), ofTsParticles: round(ms.hazumi / ms.tsParticles) };
    console.log(JSON.stringify({ benchmark: 'frame', balls, ms, ...shares }));
  }
});
