// What BasicModule and FullModule export. The build compiles engine.js from them.

export function edition(): string;
