// Benchmark workloads, each an ordinary scene that lists its balls in full, with mass = r².
export const STEP_SECONDS = 0.016;
export const STEPS = 600;

function random(seed) {
  let state = seed;
  return (low, high) => low + (high - low) * ((state = (state * 16807) % 2147483647) / 2147483647);
}

function scene(size, gravity, restitution, discs, friction = 0) {
  const balls = discs.map(({ position, velocity, radius }) => ({
    position,
    velocity,
    radius,
    mass: radius * radius,
    restitution,
    friction,
  }));
  return { size, gravity: [0, gravity], walls: { friction }, balls };
}

/** A jittered lattice dropped 100 px into a box, where it settles into a deep pile. */
export function pile(count, seed = 123456789) {
  const between = random(seed);
  const pitch = 13;
  const columns = Math.ceil(2 * Math.sqrt(count));
  const size = [columns * pitch + pitch, Math.ceil(count / columns) * pitch + 120];
  return scene(
    size,
    900,
    0.3,
    Array.from({ length: count }, (_, i) => ({
      position: [pitch * (1 + (i % columns)) + between(-0.45, 0.45), pitch * (1 + Math.floor(i / columns))],
      velocity: [0, 0],
      radius: between(4, 6),
    })),
  );
}

/** Perfectly elastic balls covering 30% of a box without gravity: nothing ever rests. */
export function gas(count, seed = 123456789) {
  const between = random(seed);
  const pitch = 16.3;
  const columns = Math.ceil(Math.sqrt(count * 1.6));
  const size = [columns * pitch, Math.ceil(count / columns) * pitch];
  return scene(
    size,
    0,
    1,
    Array.from({ length: count }, (_, i) => {
      const [speed, angle] = [between(100, 200), between(0, 2 * Math.PI)];
      return {
        position: [pitch * (0.5 + (i % columns)), pitch * (0.5 + Math.floor(i / columns))],
        velocity: [speed * Math.cos(angle), speed * Math.sin(angle)],
        radius: between(4, 6),
      };
    }),
  );
}

/** A gas in which one ball in 250 has a radius of up to 80, and the others from 2 to 4. */
function mixed(count) {
  const between = random(7);
  const large = Array.from({ length: Math.ceil(count / 250) }, (_, i) => 80 / (1 + (i % 4)));
  const columns = Math.ceil(Math.sqrt(large.length));
  const side = 230 * columns;
  const discs = large.map((radius, i) => ({
    position: [230 * (0.5 + (i % columns)), 230 * (0.5 + Math.floor(i / columns))],
    velocity: [between(-30, 30), between(-30, 30)],
    radius,
  }));
  const isClear = (x, y) =>
    discs
      .slice(0, large.length)
      .every(({ position, radius }) => Math.hypot(position[0] - x, position[1] - y) > radius + 4);
  for (let y = 6; y < side - 4 && discs.length < count; y += 12) {
    for (let x = 6; x < side - 4 && discs.length < count; x += 12) {
      if (isClear(x, y))
        discs.push({ position: [x, y], velocity: [between(-120, 120), between(-120, 120)], radius: between(2, 4) });
    }
  }
  return scene([side, side], 0, 1, discs);
}

/** A slow gas in which ten balls fly at 10,000 px/s. They are light, so they stay fast. */
function bullets(count) {
  const slow = gas(count);
  slow.balls.forEach((ball, i) => {
    const fast = i % Math.floor(count / 10) === 0;
    ball.velocity = ball.velocity.map((speed) => speed * (fast ? 67 : 0.1));
    if (fast) Object.assign(ball, { radius: 1, mass: 1 });
  });
  return slow;
}

/** A gas in one corner of a world 200 times as wide, into which it spreads. */
function corner(count) {
  const small = gas(count);
  return { ...small, size: small.size.map((side) => 200 * side) };
}

/** A pile with friction and spin. */
function rough(count) {
  const { size, balls } = pile(count);
  return scene(size, 900, 0.3, balls, 0.4);
}

/** Balls that fall through 1,000 pegs and bars. */
function pegs(count) {
  const { size, balls } = pile(count);
  const columns = Math.floor(size[0] / 42);
  const obstacles = Array.from({ length: 1000 }, (_, i) => {
    const row = Math.floor(i / columns);
    const [x, y] = [42 * ((i % columns) + 0.4 + (row % 2) / 2), size[1] + 42 * row];
    return i % 2
      ? { circle: [x, y], radius: 4 }
      : {
          segment: [
            [x - 5, y - 3],
            [x + 5, y + 3],
          ],
          thickness: 2,
        };
  });
  return { ...scene([size[0], 2 * size[1] + 42 * Math.ceil(1000 / columns)], 900, 0.3, balls), obstacles };
}

/** One ball that slides off a ledge after 15 s, onto a pile that is at rest by then. Timing starts just before. */
function drop(count) {
  const { size, balls } = pile(count);
  const lowered = balls.map((ball) => ({ ...ball, position: [ball.position[0], ball.position[1] + 30] }));
  const last = { position: [10, 13], velocity: [12, 0], radius: 6 };
  const ledge = {
    segment: [
      [0, 20],
      [190, 20],
    ],
    thickness: 2,
  };
  return { ...scene([size[0], size[1] + 30], 900, 0.3, [...lowered, last]), obstacles: [ledge] };
}

/** A gas that cools into clumps, where impacts come ever closer together. */
function clumps(count) {
  const { size, balls } = gas(count);
  return scene(size, 0, 0.5, balls);
}

/** A pile in which every tenth ball is 100 times as heavy. */
function heavy(count) {
  const plain = pile(count);
  plain.balls.forEach((ball, i) => (ball.mass *= i % 10 === 0 ? 100 : 1));
  return plain;
}

/** Balls with friction that pour through 1,000 pegs, a field much wider than they are deep. */
function galton(count) {
  const between = random(7);
  const discs = Array.from({ length: count }, (_, i) => ({
    position: [16 * (0.5 + (i % 100)) + between(-2, 2), 15 * (0.5 + Math.floor(i / 100))],
    velocity: [0, 0],
    radius: between(3, 5),
  }));
  const top = 15 * Math.ceil(count / 100) + 50;
  const obstacles = Array.from({ length: 1000 }, (_, i) => {
    const row = Math.floor(i / 40);
    return { circle: [40 * ((i % 40) + 0.25 + (row % 2) / 2), top + 36 * row], radius: 5 };
  });
  return { ...scene([1600, 2 * top + 1000], 900, 0.5, discs, 0.2), obstacles };
}

/** A thin gas of specks that move several radii in a step. */
function dust(count) {
  const thick = gas(count);
  for (const ball of thick.balls) {
    ball.radius /= 5;
    ball.mass = ball.radius ** 2;
    ball.velocity = ball.velocity.map((speed) => 2 * speed);
  }
  return thick;
}

/** A gas under gravity, which packs it at the floor and never lets it cool. */
function hot(count) {
  return { ...gas(count), gravity: [0, 900] };
}

const KINDS = { pile, gas, mixed, bullets, corner, rough, pegs, galton, drop, clumps, heavy, dust, hot };

/** Builds a workload from a name such as "pile-10k" or "gas-300". */
export function workload(name) {
  const [, kind, digits, thousands] = /^([a-z]+)-(\d+)(k?)$/.exec(name) ?? [];
  if (!Object.hasOwn(KINDS, kind))
    throw new Error(`unknown workload "${name}": expected KIND-N, of ${Object.keys(KINDS).join(', ')}`);
  return KINDS[kind](Number(digits) * (thousands ? 1000 : 1));
}

/** Steps that a workload runs before the clock starts. */
export const untimedSteps = (name) => (name.startsWith('drop-') ? 930 : 0);
