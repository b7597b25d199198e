// Serves the page from its own origin, with nothing but the app's own files.
import { protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { DEV_SERVER, PAGE_FOLDER } from './paths';

const SCHEME = 'tumble';
const HOST = 'app';

export const PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://${HOST}`}/`;

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  // Any worker that the page starts has Node, so workers and scripts are the app's own or none.
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  // Isolation from other origins is what allows a SharedArrayBuffer.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'X-Content-Type-Options': 'nosniff',
};

async function respond(request: Request): Promise<Response> {
  const { host, pathname } = new URL(request.url);
  const path = join(PAGE_FOLDER, pathname === '/' ? 'index.html' : pathname);
  const type = CONTENT_TYPES[extname(path)];
  const isOurs = host === HOST && path.startsWith(PAGE_FOLDER + sep);
  const body = isOurs && type && (await readFile(path).catch(() => undefined));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, { headers: { ...HEADERS, 'Content-Type': type } });
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(SCHEME, respond);
}
