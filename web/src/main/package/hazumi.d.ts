import type { BallEntry, PresetName, Scene } from './scene.js';

export type { BallEntry, PresetName, Scene };

/** Values by a knob's name, such as `count`, or by a key's path, such as `look.palette`. */
export type Knobs = Readonly<Record<string, unknown>>;

/** In the scene's own px, with y pointing down, and in seconds and radians. */
export interface Ball {
  /** Its place in the scene's order, which it keeps while others come and go. */
  ball: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  angle: number;
}

export interface Impact {
  /** Seconds since the scene began. */
  time: number;
  ball: number;
  /** Another ball's number, or what else was hit. */
  other: number | 'wall' | 'obstacle';
  x: number;
  y: number;
  /** How fast the two closed, px/s. */
  speed: number;
  impulse: number;
}

/** The presets that this module holds: the first ten in `hazumi`, and all in `hazumi/full`. */
export const presets: Readonly<Record<string, Scene>>;

/** A scene in motion. It needs no DOM. */
export class Simulation {
  /** @throws an Error that names the scene's first mistake */
  constructor(scene: Scene | PresetName, knobs?: Knobs);
  /** Seconds since the start. */
  readonly time: number;
  /** Takes fixed steps of 16 ms; by default one. */
  step(count?: number): void;
  /** The balls that are in the scene. */
  balls(): Ball[];
  /** The impacts of the last step. */
  impacts(): Impact[];
}

/** The element's own events. None of them bubbles. */
export interface HazumiEventMap {
  /** A scene has started. */
  load: CustomEvent<null>;
  impact: CustomEvent<Impact>;
  /** Everything has come to rest. */
  rest: CustomEvent<null>;
  /** The scene or a knob is invalid, or a file is missing. */
  error: CustomEvent<{ message: string }>;
  play: CustomEvent<null>;
  pause: CustomEvent<null>;
}

/** `<hazumi-scene>`. It plays the first that it has of `scene`, `src`, `preset` and a child script of JSON. */
export class HazumiScene extends HTMLElement {
  preset: PresetName;
  /** The address of a scene file in strict JSON. */
  src: string;
  /** Setting an equal scene changes nothing. */
  scene: Scene | null;
  /** They take effect without a restart. */
  knobs: Knobs;
  paused: boolean;
  /** Whether the world grows to the box's shape. */
  fill: boolean;
  /** Whether it takes no focus and is hidden from screen readers. */
  decorative: boolean;
  /** Whether the page brings its own pause button. */
  ownControls: boolean;
  /** The accessible name; by default the scene's title. */
  label: string;
  /** Seconds of the scene that have been played. */
  readonly time: number;
  /** Resolves once the latest change has loaded or failed. */
  readonly ready: Promise<void>;

  play(): void;
  pause(): void;
  seek(seconds: number): void;
  reset(): void;
  /** Adds a ball or a group, and returns the number of its first ball; nothing while no scene has loaded. */
  addBall(entry?: BallEntry): number | undefined;
  removeBall(ball: number): void;
  balls(): Ball[];
  /** Changes the scene without a restart. */
  retune(scene: Scene): void;

  addEventListener<K extends keyof HazumiEventMap>(
    type: K,
    listener: (this: HazumiScene, event: HazumiEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (this: HazumiScene, event: HTMLElementEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<K extends keyof HazumiEventMap>(
    type: K,
    listener: (this: HazumiScene, event: HazumiEventMap[K]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (this: HazumiScene, event: HTMLElementEventMap[K]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'hazumi-scene': HazumiScene;
  }
}
