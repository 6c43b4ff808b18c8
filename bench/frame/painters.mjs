// The cost of drawing alone, for each way that a painter could work. Usage: node painters.mjs [COUNT...]
import { round, withPages } from './browser.mjs';

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 5000];

await withPages(async (run) => {
  for (const count of counts) {
    for (const shaded of [false, true]) {
      const ms = {};
      for (const way of ['paths', 'batchedPaths', 'scaledSprites', 'copiedSprites', 'pixelArray', 'webglInstances']) {
        const result = await run('painters.js', way, { count, shaded });
        ms[way] = result && round(result);
      }
      console.log(JSON.stringify({ benchmark: 'painters', balls: count, shaded, ms }));
    }
  }
});
