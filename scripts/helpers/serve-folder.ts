import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface Served {
  readonly url: string;
  close(): void;
}

/** A static host on a free port, which changes nothing in what it serves, unless its headers say that it is gzipped. */
export async function serveFolder(folder: string, headers: OutgoingHttpHeaders = {}): Promise<Served> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = await readFile(join(folder, path)).catch(() => undefined);
    const missing = path === '/favicon.ico' ? 204 : 404;
    response.writeHead(body ? 200 : missing, { 'content-type': TYPES[extname(path)] ?? 'text/plain', ...headers });
    response.end(body && headers['content-encoding'] === 'gzip' ? gzipSync(body) : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
