// Times engines on workloads and scores the result.
import { readFileSync } from 'node:fs';
import { quality } from './quality.mjs';
import { STEPS, untimedSteps, workload } from './workloads.mjs';

const [engines, workloads] = process.argv.slice(2).map((list) => list.split(','));
if (!workloads) {
  console.error('usage: node run.mjs ENGINE[,ENGINE...] WORKLOAD[,WORKLOAD...]');
  process.exit(2);
}
for (const name of workloads) {
  const scene = name.endsWith('.json') ? JSON.parse(readFileSync(name, 'utf8')) : workload(name);
  for (const engine of engines) {
    const world = await (await import(`./engines/${engine}.mjs`)).default(scene);
    for (let step = 0; step < untimedSteps(name); step++) world.step();
    const start = performance.now();
    for (let step = 0; step < STEPS; step++) world.step();
    const msPerStep = (performance.now() - start) / STEPS;
    const round = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(4)) : value);
    console.log(JSON.stringify({ workload: name, engine, msPerStep, ...quality(scene, world.state()) }, round));
  }
}
process.exit(0); // Box2D's worker pool would keep the process alive.
