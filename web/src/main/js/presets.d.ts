// The build makes presets.js from core/src/main/presets.

/** Whether this is hazumi-full.js. */
export const full: boolean;

/** The presets in this module, by name. */
export const presets: Record<string, object>;
