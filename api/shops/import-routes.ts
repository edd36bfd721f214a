import { beginImport, findImport, stageImport, type ImportRow } from '../../db/imports.ts';
import { MAX_CATALOG_BYTES, type Catalog } from '../../shared/catalog/types.ts';
import { toRupees, toRupeesOrNull } from '../../shared/money.ts';
import { importRun } from '../../shared/runs.ts';
import { catalogImportSchema, type CatalogImport } from '../../shared/shop/schemas.ts';
import { DAY_MS } from '../../shared/time.ts';
import type { ApiContext } from '../context.ts';
import { spend } from '../http/limits.ts';
import { notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { readUpload } from '../http/upload.ts';
import { offload } from '../offload/offload.ts';
import { startOnce, WAIT_MS } from '../temporal.ts';
import { ownShop } from './access.ts';

const UPLOADS = { max: 500, windowMs: DAY_MS, refusal: 'That is over the limit of 500 files a day.' };
const PREVIEWED = { items: 200, skipped: 1_000 };

function previewOf({ format, items, skipped, notes }: Catalog): ImportRow['preview'] {
  return {
    format,
    notes,
    item_count: items.length,
    skipped_count: skipped.length,
    items: items.slice(0, PREVIEWED.items).map(({ line, title, sku, pricePaise, floorPaise, stock }) => ({
      line,
      title,
      sku,
      price: toRupees(pricePaise),
      floor: toRupeesOrNull(floorPaise),
      stock,
    })),
    skipped: skipped.slice(0, PREVIEWED.skipped).map(({ line, reason }) => ({ line, reason })),
  };
}

async function readImport({ db }: ApiContext, shopId: string, id: string): Promise<CatalogImport> {
  const found = await findImport(db, id);
  if (found?.shop.id !== shopId) throw notFound('import');
  const { preview, isDone, chunks, chunksDone } = found.file;
  const status = isDone ? 'DONE' : found.shop.importingId === id ? 'IMPORTING' : 'PREVIEW';
  return { ...preview, import_id: id, status, progress: isDone ? 1 : chunksDone / Math.max(1, chunks) };
}

export const importRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/shop/imports',
      summary: 'Preview a product export; nothing changes yet',
      upload: 'file',
      replies: { 201: catalogImportSchema },
    },
    async (context, call) => {
      const shop = await ownShop(context, call.caller);
      await spend(context.db, UPLOADS, `imports/${call.caller.address}`);
      const catalog = await readUpload(call, 'file', MAX_CATALOG_BYTES / 1024 / 1024, (bytes) =>
        offload('catalog', bytes),
      );
      const id = await stageImport(context.db, shop, catalog, previewOf(catalog));
      if (id === null) throw new Problem(409, 'A newer upload has taken the place of this one.');
      return [201, await readImport(context, shop.id, id)];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/shop/imports/:id',
      summary: 'How far an import has got',
      replies: { 200: catalogImportSchema },
    },
    async (context, { id, caller }) => [
      200,
      await readImport(context, (await ownShop(context, caller)).id, id),
    ],
  ),

  route(
    {
      method: 'post',
      path: '/api/shop/imports/:id/apply',
      summary: 'Import the previewed file, all or nothing',
      replies: { 200: catalogImportSchema, 202: catalogImportSchema },
    },
    async (context, { id, caller }) => {
      const shop = await ownShop(context, caller);
      const read = (): Promise<CatalogImport> => readImport(context, shop.id, id);
      await read();
      // Stored first, so that the import is carried through whatever becomes of its workflow.
      const begun = await beginImport(context.db, shop.id, id);
      if (begun === 'busy')
        throw new Problem(409, 'Another file is being imported. Try again when it is done.');
      if (begun) await startOnce(context.temporal, importRun({ id: shop.id, version: begun.version }, id));
      const file = await context.feed.waitFor(id, read, ({ status }) => status !== 'IMPORTING', WAIT_MS);
      return file.status === 'DONE' ? [200, file] : [202, file];
    },
  ),
];
