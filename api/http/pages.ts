import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import compression from 'compression';
import escapeHtml from 'escape-html';
import express, { Router } from 'express';
import { cleanLine, shorten } from '../../shared/catalog/text.ts';
import { parseId } from './route.ts';

export interface Preview {
  title: string;
  description: string;
  picture: string | null;
}

/** By the page's path. Null for what is absent, or not public. */
export type Previews = Record<string, (id: string) => Promise<Preview | null>>;

const MAX_PREVIEW_LENGTH = 200;

function withPreview(page: string, { title, description, picture }: Preview, address: URL): string {
  const properties = {
    site_name: 'Underbid',
    type: 'website',
    url: address.href,
    title,
    description: shorten(cleanLine(description), MAX_PREVIEW_LENGTH),
    ...(picture !== null && { image: new URL(picture, address).href }),
  };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
  );
  // A function, or a "$&" in a title would be expanded.
  return page.replace(
    /<title>.*?<\/title>/,
    () => `<title>${escapeHtml(title)} · Underbid</title>${tags.join('')}`,
  );
}

/** The built page. Any address that is no file gets index.html, and the page's router takes it from there. */
export function servePages(folder: string, publicUrl: string, previews: Previews): Router {
  const router = Router()
    .use(compression())
    .use(
      '/assets',
      express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
    )
    .use(express.static(folder, { index: false }));
  for (const [path, read] of Object.entries(previews)) {
    router.get(path, async (request, response, next) => {
      // Whatever is wrong, from a bad id to an outage, the page says it best.
      const preview = await Promise.resolve(request.params.id)
        .then(parseId)
        .then(read)
        .catch(() => null);
      if (!preview) return next();
      const page = await readFile(join(folder, 'index.html'), 'utf8');
      response
        .set('Cache-Control', 'no-cache')
        .send(withPreview(page, preview, new URL(request.path, publicUrl)));
    });
  }
  return router.get('/{*page}', (_request, response) => response.sendFile('index.html', { root: folder }));
}
