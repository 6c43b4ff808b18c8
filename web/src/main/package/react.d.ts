import type { DetailedHTMLProps, ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { HazumiScene, Impact, Knobs, PresetName, Scene } from './hazumi.js';

interface SceneProps {
  preset?: PresetName;
  /** The address of a scene file in strict JSON. */
  src?: string;
  /** A scene object. A new object with the same content does not restart it. */
  scene?: Scene;
  /** They take effect without a restart. */
  knobs?: Knobs;
  paused?: boolean;
  /** The world grows to the box's shape; give the box a height. */
  fill?: boolean;
  /** It takes no focus and is hidden from screen readers. */
  decorative?: boolean;
  /** The accessible name; by default the scene's title. */
  label?: string;
}

export interface HazumiProps
  extends SceneProps, Omit<HTMLAttributes<HazumiScene>, 'onLoad' | 'onError' | 'onPlay' | 'onPause'> {
  /** The page brings its own pause button, so none is shown. */
  ownControls?: boolean;
  /** The name of the pause button. */
  pauseLabel?: string;
  /** A scene has started. */
  onLoad?: () => void;
  onImpact?: (impact: Impact) => void;
  /** Everything has come to rest. */
  onRest?: () => void;
  /** The scene or a knob is invalid, or a file is missing. */
  onError?: (error: { message: string }) => void;
  onPlay?: () => void;
  onPause?: () => void;
}

/** Plays a scene. Its ref is the `<hazumi-scene>` element, and its children show until the first frame is drawn. */
export const Hazumi: ForwardRefExoticComponent<HazumiProps & RefAttributes<HazumiScene>>;

export type { HazumiScene, Impact, Knobs, PresetName, Scene };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'hazumi-scene': DetailedHTMLProps<HTMLAttributes<HazumiScene>, HazumiScene> &
        SceneProps & { 'own-controls'?: boolean; 'pause-label'?: string };
    }
  }
}
