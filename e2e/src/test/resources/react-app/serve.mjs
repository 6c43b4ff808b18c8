// Renders the app as a server would, builds it for production, and serves it with Vite's development server.
import { readFileSync, writeFileSync } from 'node:fs';
import { build, createServer } from 'vite';

const server = await createServer({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
await server.listen();
const { render } = await server.ssrLoadModule('/src/server.tsx');
writeFileSync('index.html', readFileSync('index.html', 'utf8').replace('<!--app-->', render()));
await server.warmupRequest('/src/client.tsx');
await server.waitForRequestsIdle();
process.env.NODE_ENV = 'production';
await build({ logLevel: 'error' });
console.log(server.resolvedUrls.local[0]);
