// What BasicModule and FullModule export. The build compiles engine.js from them.

export interface Run {
  skip(steps: number): void;
  time(): number;
  balls(): object[];
  impacts(): object[];
}

export function simulate(presets: object, scene: unknown, knobs: unknown): Run;

export interface Site {
  element: HTMLElement;
  canvas: HTMLCanvasElement;
  color(css: string): string;
  hear(impact: object): boolean;
  /** The address that the scene's images are relative to. */
  base: string;
  /** Has everything drawn anew. */
  repaint(): void;
  /** Brings the picture in line with the page. */
  update(): void;
  /** Asks for frames if the scene needs them. */
  wake(): void;
  fail(message: string): void;
}

export interface Screen {
  retune(scene: unknown, knobs: unknown): void;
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
  /** The full module adds these: one runs before each draw, and the other whenever the scene comes into view. */
  measure?(): void;
  watch?(signal: AbortSignal): void;
}

export interface FullScreen extends Screen {
  selector(): string;
  setObstacles(boxes: number[]): void;
  tilts(): boolean;
  tilt(beta: number, gamma: number, screenAngle: number): void;
}

export function open(
  presets: object,
  scene: unknown,
  knobs: unknown,
  site: Site,
  images?: (source: string) => HTMLImageElement,
): Screen;
