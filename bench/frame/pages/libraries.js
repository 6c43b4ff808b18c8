// The same picture three times: flat discs in six colours that bounce off each other and the walls without loss.
import {
  COLORS,
  HEIGHT,
  loadScript,
  pause,
  radiusFor,
  rasterise,
  SPEED,
  takeOverFrames,
  time,
  WIDTH,
} from './common.js';

/** Starts a library, which draws through its own frame loop, and times that loop with the canvas's rasterising. */
async function measure(start) {
  const playFrame = takeOverFrames();
  const contexts = [];
  for (const type of [HTMLCanvasElement, OffscreenCanvas]) {
    const getContext = type.prototype.getContext;
    type.prototype.getContext = function (...rest) {
      contexts.push(getContext.apply(this, rest));
      return contexts.at(-1);
    };
  }
  await start();
  await pause(200);
  const context = contexts.find(({ canvas }) => canvas.width === WIDTH && canvas.height === HEIGHT);
  return time(() => {
    playFrame();
    rasterise(context);
  });
}

export const hazumi = (count) =>
  measure(async () => {
    await import('/web/target/bundles/hazumi.js');
    const element = document.createElement('hazumi-scene');
    element.ownControls = true;
    element.scene = {
      size: [WIDTH, HEIGHT],
      balls: [{ count, radius: radiusFor(count), speed: SPEED, restitution: 1, friction: 0 }],
      look: { colors: COLORS, shading: 'flat', shadow: 'none', marks: false, squash: 0, background: 'transparent' },
    };
    document.body.append(element);
    await element.ready;
  });

export const matter = (count) =>
  measure(async () => {
    await loadScript('../node_modules/matter-js/build/matter.min.js');
    const { Bodies, Body, Composite, Engine, Render, Runner } = globalThis.Matter;
    const engine = Engine.create({ gravity: { scale: 0 } });
    const lossless = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0 };
    const wall = (...box) => Bodies.rectangle(...box, { isStatic: true, render: { visible: false } });
    const columns = Math.ceil(Math.sqrt((count * WIDTH) / HEIGHT));
    const rows = Math.ceil(count / columns);
    const balls = Array.from({ length: count }, (_, i) => {
      const x = (((i % columns) + 0.5) * WIDTH) / columns;
      const y = ((Math.floor(i / columns) + 0.5) * HEIGHT) / rows;
      const ball = Bodies.circle(x, y, radiusFor(count), { ...lossless, render: { fillStyle: COLORS[i % 6] } });
      Body.setVelocity(ball, { x: (SPEED / 60) * Math.cos(2.4 * i), y: (SPEED / 60) * Math.sin(2.4 * i) });
      return ball;
    });
    Composite.add(engine.world, [
      wall(WIDTH / 2, -50, 2 * WIDTH, 100),
      wall(WIDTH / 2, HEIGHT + 50, 2 * WIDTH, 100),
      wall(-50, HEIGHT / 2, 100, 2 * HEIGHT),
      wall(WIDTH + 50, HEIGHT / 2, 100, 2 * HEIGHT),
      ...balls,
    ]);
    const options = { width: WIDTH, height: HEIGHT, wireframes: false, background: 'transparent' };
    Render.run(Render.create({ element: document.body, engine, options }));
    Runner.run(Runner.create(), engine);
  });

export const tsParticles = (count) =>
  measure(async () => {
    await loadScript('../node_modules/@tsparticles/slim/tsparticles.slim.bundle.min.js');
    await globalThis.loadSlim(globalThis.tsParticles);
    await globalThis.tsParticles.load({
      options: {
        fpsLimit: 1000,
        particles: {
          number: { value: count },
          paint: { fill: { enable: true, color: { value: COLORS } } },
          size: { value: radiusFor(count) },
          collisions: { enable: true },
          // Its unit is half a pixel a frame.
          move: { enable: true, speed: SPEED / 30, outModes: 'bounce' },
        },
      },
    });
  });
