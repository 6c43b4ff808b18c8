// The element's start-up and its frame, in the default look at 1152 × 720, on a small scene and a large one.
import { median, round, withPages } from './browser.mjs';

const STARTS = 5;
const cases = {
  hero: { module: '/hazumi.js', scene: { preset: 'hero' } },
  'hero, full module': { module: '/hazumi-full.js', scene: { preset: 'hero' } },
  '5,000 balls': {
    module: '/hazumi.js',
    scene: { size: [1152, 720], balls: [{ count: 5000, radius: 3, speed: 120, restitution: 1, friction: 0 }] },
  },
};

await withPages(async (run) => {
  for (const [scene, settings] of Object.entries(cases)) {
    const runs = [];
    for (let i = 0; i < STARTS; i++)
      runs.push(await run('element.js', 'startAndPlay', { ...settings, timeFrames: i === 0 }));
    const firstFrameMs = round(median(runs.map((one) => one.firstFrame)));
    console.log(JSON.stringify({ benchmark: 'element', scene, firstFrameMs, frameMs: round(runs[0].frame) }));
  }
});
