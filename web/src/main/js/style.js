/**
 * The shadow tree's style. Transitions on `i` report changes of colour and of visibility.
 *
 * @param {number} aspect the scene's width over its height
 */
export const style = (aspect) =>
  `:host{display:block;position:relative;width:100%;aspect-ratio:${aspect}}` +
  ':host([fill]){height:100%}' +
  ':host([hidden]),[hidden]:not(:focus-within){display:none}' +
  'canvas,div,button,i{position:absolute;inset:0;margin:auto}' +
  'div{overflow:hidden;border-radius:inherit}' +
  'canvas{outline-offset:-3px}' +
  'i{height:0;transition:color 1ms,visibility 1ms;forced-color-adjust:none}' +
  'p{position:absolute;inset:8px 8px auto auto;margin:0;z-index:1;width:24px;height:24px;border-radius:50%;' +
  'background:#1c1a2873;pointer-events:auto;cursor:pointer}' +
  'button{width:100%;border:0;border-radius:50%;background:none;cursor:inherit}' +
  'p:before{content:"";position:absolute;inset:7px;background:#fff;forced-color-adjust:none;' +
  'clip-path:path("M1 0h3v10H1zM6 0h3v10H6z")}' +
  ':host([paused]) p:before{clip-path:path("M2 0l8 5l-8 5z")}';
