// What BasicModule and FullModule export. The build compiles engine.js from them.

export interface Run {
  skip(steps: number): void;
  time(): number;
  balls(): object[];
  impacts(): object[];
}

export function simulate(presets: object, scene: unknown, knobs: unknown): Run;

export interface Site {
  canvas: HTMLCanvasElement;
  color(css: string): string;
  hear(impact: object): boolean;
  /** The address that the scene's images are relative to. */
  base: string;
  /** Has everything drawn anew. */
  repaint(): void;
  fail(message: string): void;
}

export interface Screen {
  retune(scene: unknown, knobs: unknown): boolean;
  title(): string;
  role(): string;
  aspect(): number;
  background(): string;
  fit(width: number, height: number, density: number, fill: boolean): void;
  configure(paused: boolean, reducedMotion: boolean): void;
  draw(seconds: number): void;
  forget(): void;
  needsFrames(): boolean;
  isAtRest(): boolean;
  time(): number;
  seek(seconds: number): void;
  reset(): void;
  addBall(entry: object): number;
  removeBall(ball: number): void;
  balls(): object[];
  point(id: number, seconds: number, across: number, down: number, press: boolean): boolean;
  release(id: number, seconds: number): void;
  leave(id: number): void;
  key(key: string): boolean;
}

export function open(
  presets: object,
  scene: unknown,
  knobs: unknown,
  site: Site,
  images?: (source: string) => HTMLImageElement,
): Screen | null;
