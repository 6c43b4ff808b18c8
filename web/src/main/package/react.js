'use client';

import {
  createElement,
  forwardRef,
  useCallback,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { presets } from './hazumi.js';

/** @import { ForwardedRef, RefObject } from 'react' */
/** @import { HazumiEventMap, HazumiScene } from './hazumi.js' */
/** @import { HazumiProps } from './react.js' */

// React 18 warns of layout effects on a server.
const useEarlyEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** Attributes that are on whatever their value. */
const FLAGS = ['hidden', 'inert', 'autoFocus'];

const neverChanges = () => () => {};

/**
 * Listens only while there is a handler, because the element skips the work of impacts that nobody hears.
 * @template {keyof HazumiEventMap} K
 * @param {RefObject<HazumiScene | null>} element
 * @param {K} type
 * @param {((detail: HazumiEventMap[K]['detail']) => void) | undefined} handler
 */
function useEvent(element, type, handler) {
  const latest = useRef(handler);
  const listener = useCallback((/** @type {HazumiEventMap[K]} */ event) => latest.current?.(event.detail), []);
  const wanted = !!handler;
  useEarlyEffect(() => {
    latest.current = handler;
    if (handler) element.current?.addEventListener(type, listener);
  }, [element, type, handler, listener]);
  // Suspense undoes the layout effects of what it hides, and the scene goes on loading meanwhile.
  useEffect(() => {
    const target = element.current;
    if (wanted) target?.addEventListener(type, listener);
    return () => {
      if (wanted) target?.removeEventListener(type, listener);
    };
  }, [element, type, wanted, listener]);
}

/**
 * Hands the element its scene only once it is on the page. React may make it long before, and it would load unheard.
 * @param {RefObject<HazumiScene | null>} element
 * @param {'preset' | 'src' | 'scene'} name
 * @param {unknown} value
 */
function useSource(element, name, value) {
  useEarlyEffect(() => {
    if (element.current) Object.assign(element.current, { [name]: value ?? null });
  }, [element, name, value]);
}

/**
 * Makes props act as on a built-in element. On a custom one, React 18 writes `hidden="false"`, and React 19 writes
 * `aria-hidden=""` for true and `id="undefined"` for an id that has gone.
 * @param {RefObject<HazumiScene | null>} element
 * @param {Record<string, unknown>} props
 */
function useAttributes(element, props) {
  const given = Object.entries(props)
    .filter(([name, value]) => value != null && !(value === false && FLAGS.includes(name)))
    .map(([name, value]) => [name, /^(aria|data)-/.test(name) ? `${value}` : value]);
  const attributes = Object.fromEntries(given);
  const before = useRef(attributes);
  useEarlyEffect(() => {
    for (const name in before.current) {
      if (!(name in attributes)) element.current?.removeAttribute(name);
    }
    before.current = attributes;
  });
  return attributes;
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
  const { onLoad, onImpact, onRest, onError, onPlay, onPause, preset, src, ...rest } = others;
  const element = useRef(/** @type {HazumiScene | null} */ (null));
  const fromServer = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  // A server's HTML names the scene, so that it starts before hydration.
  const [served] = useState(fromServer ? { preset, src } : {});
  const attributes = useAttributes(element, rest);

  useEvent(element, 'load', onLoad);
  useEvent(element, 'impact', onImpact);
  useEvent(element, 'rest', onRest);
  useEvent(element, 'error', onError);
  useEvent(element, 'play', onPlay);
  useEvent(element, 'pause', onPause);
  useSource(element, 'preset', preset);
  useSource(element, 'src', src);
  useSource(element, 'scene', scene);
  useImperativeHandle(ref, () => /** @type {HazumiScene} */ (element.current), []);

  // React 18 makes attributes of all these, so it needs `class`, and would write false as "false".
  return createElement('hazumi-scene', {
    ...attributes,
    ...served,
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
