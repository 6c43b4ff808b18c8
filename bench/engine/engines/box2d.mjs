import loadBox2D from 'box2d3-wasm';
import { STEP_SECONDS } from '../workloads.mjs';
import { PIXELS_PER_METRE, metres, pixels, walls } from './common.mjs';

const SUBSTEPS = 4;

// Box2D v3 as WebAssembly with SIMD, on one thread.
export default async function create(scene) {
  const b2 = await loadBox2D();
  const vector = ({ x, y }) => new b2.b2Vec2(x, y);
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity = vector(metres(scene.gravity));
  const world = b2.b2CreateWorld(worldDef);
  const shape = b2.b2DefaultShapeDef();
  shape.material.friction = scene.walls.friction;
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  for (const [x, y, w, h] of walls(scene.size, PIXELS_PER_METRE)) {
    b2.b2CreatePolygonShape(ground, shape, b2.b2MakeOffsetBox(w, h, vector({ x, y }), b2.b2MakeRot(0)));
  }
  for (const { circle, radius, segment, thickness } of scene.obstacles ?? []) {
    if (circle) {
      const peg = Object.assign(new b2.b2Circle(), {
        center: vector(metres(circle)),
        radius: radius / PIXELS_PER_METRE,
      });
      b2.b2CreateCircleShape(ground, shape, peg);
    } else {
      const [center1, center2] = segment.map((end) => vector(metres(end)));
      const bar = Object.assign(new b2.b2Capsule(), { center1, center2, radius: thickness / 2 / PIXELS_PER_METRE });
      b2.b2CreateCapsuleShape(ground, shape, bar);
    }
  }
  const body = b2.b2DefaultBodyDef();
  body.type = b2.b2BodyType.b2_dynamicBody;
  body.motionLocks.angularZ = scene.walls.friction === 0;
  const circle = new b2.b2Circle();
  circle.center = vector({ x: 0, y: 0 });
  const balls = scene.balls.map(({ position, velocity, radius, mass, restitution }) => {
    body.position = vector(metres(position));
    body.linearVelocity = vector(metres(velocity));
    circle.radius = radius / PIXELS_PER_METRE;
    shape.material.restitution = restitution;
    shape.density = mass / radius ** 2;
    const ball = b2.b2CreateBody(world, body);
    b2.b2CreateCircleShape(ball, shape, circle);
    return ball;
  });
  return {
    step: () => b2.b2World_Step(world, STEP_SECONDS, SUBSTEPS),
    state: () => balls.map((ball) => pixels(b2.b2Body_GetPosition(ball), b2.b2Body_GetLinearVelocity(ball))),
  };
}
