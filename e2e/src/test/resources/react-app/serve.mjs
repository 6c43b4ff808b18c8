// Renders the app as a server would, and serves it with Vite's development server.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'vite';

const server = await createServer({
  logLevel: 'error',
  server: { host: '127.0.0.1', port: 0, watch: null },
});
await server.listen();
const { render } = await server.ssrLoadModule('/src/server.tsx');
writeFileSync('index.html', readFileSync('index.html', 'utf8').replace('<!--app-->', render()));
console.log(server.resolvedUrls.local[0]);
