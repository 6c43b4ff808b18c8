'use client';

import {
  createElement,
  forwardRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import { presets } from './hazumi.js';

/** @import { ForwardedRef, RefObject } from 'react' */
/** @import { HazumiEventMap, HazumiScene } from './hazumi.js' */
/** @import { HazumiProps } from './react.js' */

// React 18 warns of layout effects on a server.
const useEarlyEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const neverChanges = () => () => {};

/**
 * Listens only while there is a handler, because the element skips the work of impacts that nobody hears.
 * @template {keyof HazumiEventMap} K
 * @param {RefObject<HazumiScene | null>} element
 * @param {K} type
 * @param {((detail: HazumiEventMap[K]['detail']) => void) | undefined} handler
 */
function useEvent(element, type, handler) {
  useEarlyEffect(() => {
    const target = element.current;
    if (!target || !handler) return;
    /** @param {HazumiEventMap[K]} event */
    const listener = (event) => handler(event.detail);
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  }, [element, type, handler]);
}

/**
 * The style that holds the scene's place in a server's HTML, until the element is defined and has its own.
 * @param {HazumiProps} props
 */
function reservation({ scene, preset, fill, hidden }) {
  const [width, height] = scene?.size ?? presets[scene?.preset ?? preset ?? '']?.size ?? [320, 200];
  return hidden ? {} : { display: 'block', aspectRatio: `${width} / ${height}`, width: fill ? '100%' : undefined };
}

/**
 * @param {HazumiProps} props
 * @param {ForwardedRef<HazumiScene>} ref
 */
function render(props, ref) {
  const { scene, knobs, paused, fill, decorative, ownControls, pauseLabel, className, style, ...others } = props;
  const { onLoad, onImpact, onRest, onError, onPlay, onPause, ...attributes } = others;
  const element = useRef(/** @type {HazumiScene | null} */ (null));
  const fromServer = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );

  useImperativeHandle(ref, () => /** @type {HazumiScene} */ (element.current), []);
  useEvent(element, 'load', onLoad);
  useEvent(element, 'impact', onImpact);
  useEvent(element, 'rest', onRest);
  useEvent(element, 'error', onError);
  useEvent(element, 'play', onPlay);
  useEvent(element, 'pause', onPause);
  useEarlyEffect(() => {
    if (element.current) element.current.scene = scene ?? null;
  }, [scene]);

  // React 18 makes attributes of all these, so it needs `class`, and would write false as "false".
  return createElement('hazumi-scene', {
    ...attributes,
    ref: element,
    class: className,
    style: fromServer ? { ...reservation(props), ...style } : style,
    knobs: knobs && JSON.stringify(knobs),
    paused: paused || undefined,
    fill: fill || undefined,
    decorative: decorative || undefined,
    'own-controls': ownControls || undefined,
    'pause-label': pauseLabel,
    // The element may have started, and set its own role and tabindex, before React takes over.
    suppressHydrationWarning: true,
  });
}

export const Hazumi = forwardRef(render);
Hazumi.displayName = 'Hazumi';
