import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';

/** The built page. Any address that is no file gets index.html, and the page's router takes it from there. */
export function servePages(folder: string): Router {
  return Router()
    .use(compression())
    .use(
      '/assets',
      express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
    )
    .use(express.static(folder, { index: false }))
    .get('/{*page}', (_request, response) => response.sendFile('index.html', { root: folder }));
}
