export * from './hazumi.js';
