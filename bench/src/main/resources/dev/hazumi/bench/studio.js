// Runs in the studio's page before its own script, and drives it through the events that a person causes.
const LAST_GRAVITY = 700;

const find = (selector) => document.querySelector(selector);
const frame = () => new Promise(requestAnimationFrame);
const tenths = (millis) => Math.round(10 * millis) / 10;
const quantile = (values, share) => tenths(values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))]);

/** From the start of the navigation to the first drawn scene. */
globalThis.firstFrame = new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ['aria-busy'],
  }),
);

function slide(selector, value) {
  find(selector).value = value;
  find(selector).dispatchEvent(new Event('input'));
}

/** Makes the canvas carry out its drawing, and the page its layout. */
function flush() {
  const probe = new OffscreenCanvas(1, 1).getContext('2d');
  probe.drawImage(find('#canvas'), 0, 0);
  probe.getImageData(0, 0, 1, 1);
  return document.body.offsetHeight;
}

async function prepared() {
  do {
    await frame();
  } while (!find('#timeline[data-prepared]'));
}

/** The time includes the wait for a frame. The times from each frame to the next go into `gaps`. */
async function jump(seconds, gaps = []) {
  await new Promise(setTimeout);
  const start = performance.now();
  slide('#scrubber', seconds);
  do {
    const before = performance.now();
    await frame();
    gaps.push(performance.now() - before);
  } while (find('#stage[aria-busy=true]'));
  flush();
  return performance.now() - start;
}

/** The work of one change, in its event and in the next frame, and whether that frame shows it. */
async function change(value) {
  const before = find('#canvas').toDataURL();
  await new Promise(setTimeout);
  let frameStart = 0;
  requestAnimationFrame(() => (frameStart = performance.now()));
  const start = performance.now();
  slide('[data-knob=outline] [type=range]', value);
  const handling = performance.now() - start;
  await frame();
  flush();
  return { millis: handling + performance.now() - frameStart, shown: find('#canvas').toDataURL() !== before };
}

globalThis.measureStudio = async () => {
  await globalThis.firstFrame;
  find('#length').value = 60;
  find('#length').dispatchEvent(new Event('change'));
  await prepared();
  await jump(5);
  const changes = [];
  for (let i = 1; i <= 30; i++) {
    changes.push(await change(i / 100));
  }
  slide('[data-knob=gravity] [type=range]', 600);
  await prepared();
  const jumps = [];
  for (let i = 1; i <= 50; i++) {
    jumps.push(await jump((60 * 0.618 * i) % 60));
  }
  await jump(0);
  slide('[data-knob=gravity] [type=range]', LAST_GRAVITY);
  const gaps = [];
  const unprepared = await jump(60, gaps);
  const work = changes.map(({ millis }) => millis);
  return JSON.stringify({
    'change ms': quantile(work, 0.5),
    'change worst ms': quantile(work, 1),
    'changes in next frame': `${changes.filter(({ shown }) => shown).length}/${changes.length}`,
    'jump ms': quantile(jumps, 0.5),
    'jump worst ms': quantile(jumps, 1),
    'end after edit ms': tenths(unprepared),
    'longest frame ms': quantile(gaps, 1),
  });
};

/** The same minute as the last jump's, stepped by the browser module with nothing recorded. The first run warms it up. */
globalThis.measureEngine = async (runtime, json) => {
  const { Simulation } = await import(URL.createObjectURL(new Blob([runtime], { type: 'text/javascript' })));
  let millis = 0;
  for (let run = 0; run < 2; run++) {
    const simulation = new Simulation({ ...JSON.parse(json), gravity: [0, LAST_GRAVITY] });
    const start = performance.now();
    for (let step = 0; step < 60 / 0.016; step++) simulation.step();
    millis = performance.now() - start;
  }
  return millis;
};
