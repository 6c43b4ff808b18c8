// What BasicModule and FullModule export. The build compiles engine.js from them.

export interface Run {
  skip(steps: number): void;
  time(): number;
  balls(): object[];
  impacts(): object[];
}

export function simulate(presets: object, scene: unknown, knobs: unknown): Run;
