import { randomUUID } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Db } from '../../db/database.ts';
import {
  beginImport,
  findImport,
  findPreview,
  rememberedChoices,
  ROWS_A_CHUNK,
  stageImport,
} from '../../db/imports.ts';
import { wholeCatalog } from '../../db/items.ts';
import { heldUnits } from '../../db/reservations.ts';
import { ColumnsUnclear, type ColumnMapping } from '../../shared/catalog/columns.ts';
import { MAX_CATALOG_BYTES, type Catalog } from '../../shared/catalog/types.ts';
import { importRun } from '../../shared/runs.ts';
import { withChoices } from '../../shared/shop/import/choices.ts';
import { itemsToWrite, planImport } from '../../shared/shop/import/plan.ts';
import { columnView, previewOf } from '../../shared/shop/import/preview.ts';
import {
  catalogImportSchema,
  importQuerySchema,
  type CatalogImport,
} from '../../shared/shop/import/schemas.ts';
import { DAY_MS } from '../../shared/time.ts';
import { MB, requireRoom } from '../http/disk.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { notFound, Problem, unreadable } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { Turns } from '../http/turns.ts';
import { readUpload, type UploadKind } from '../http/upload.ts';
import { offload } from '../offload/offload.ts';
import { startOnce, WAIT_MS } from '../temporal.ts';
import { ownShop } from './access.ts';

const UPLOADS: Limit = {
  of: 'catalogue files a day',
  windowMs: DAY_MS,
  max: { person: 500, address: 3_000 },
};

const CATALOG: UploadKind = {
  field: 'file',
  maxMegabytes: MAX_CATALOG_BYTES / MB,
  turns: new Turns('files', { atOnce: 2, waitingEach: 16 }),
};

/** With its indexes and the database's log. A short row takes 2 kB, and the longest description as much again. */
const DISK_BYTES_A_ROW = 6_000;

/** A refusal that a choice of columns could answer carries the columns. */
function readFile(bytes: Buffer, mapping: ColumnMapping): Promise<Catalog> {
  return offload('catalog', bytes, mapping).catch((error: unknown) => {
    throw error instanceof ColumnsUnclear
      ? unreadable('file', error.message, { columns: error.columns.map(columnView) })
      : error;
  });
}

async function readImport(db: Db, shopId: string, id: string): Promise<CatalogImport> {
  const found = await findImport(db, id);
  const preview = found?.shop.id === shopId ? await findPreview(db, id) : undefined;
  if (!found || !preview) throw notFound('import');
  const { isDone, chunks, chunksDone, revision } = found.file;
  const status = isDone ? 'DONE' : found.shop.importingId === id ? 'IMPORTING' : 'PREVIEW';
  return {
    ...preview,
    import_id: id,
    status,
    is_stale: status === 'PREVIEW' && revision !== found.shop.revision,
    progress: isDone ? 1 : chunksDone / Math.max(1, chunks),
  };
}

export const importRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/shop/imports',
      summary: 'Preview what a product export would change; nothing changes yet',
      upload: CATALOG.field,
      query: importQuerySchema,
      replies: { 201: catalogImportSchema },
    },
    async (context, call) => {
      const { db } = context;
      const { id: shopId } = await ownShop(context, call.caller);
      await spend(db, UPLOADS, holdersOf(call.caller));
      const mapping = withChoices(await rememberedChoices(db, shopId), call.query.columns ?? {});
      const id = await readUpload(context, call, CATALOG, async (bytes) => {
        const file = await readFile(bytes, mapping);
        const { shop, items, readAt } = await wholeCatalog(db, shopId);
        const how = { readAt, isRecount: call.query.recount === 'true', newId: randomUUID };
        const plan = await planImport(file, items, how, letOthersRun);
        const preview = previewOf(file, plan, await heldUnits(db, shopId), readAt.getTime());
        const rows = itemsToWrite(plan);
        await requireRoom(context, rows.length * DISK_BYTES_A_ROW);
        return stageImport(db, shop, { preview, mapping, createdAt: readAt }, rows);
      });
      if (id === null) throw new Problem(409, 'A newer upload has taken the place of this one.');
      return [201, await readImport(db, shopId, id)];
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
      await readImport(context.db, (await ownShop(context, caller)).id, id),
    ],
  ),

  route(
    {
      method: 'post',
      path: '/api/shop/imports/:id/apply',
      summary: 'Do what the preview said, all or nothing',
      replies: { 200: catalogImportSchema, 202: catalogImportSchema },
    },
    async (context, { id, caller }) => {
      const shop = await ownShop(context, caller);
      const read = (): Promise<CatalogImport> => readImport(context.db, shop.id, id);
      if ((await read()).status === 'PREVIEW') {
        const chunks = (await findImport(context.db, id))?.file.chunks ?? 0;
        await requireRoom(context, chunks * ROWS_A_CHUNK * DISK_BYTES_A_ROW);
      }
      // Stored first, so that the import is carried through whatever becomes of its workflow.
      const begun = await beginImport(context.db, shop.id, id);
      if (begun === 'busy')
        throw new Problem(409, 'Another file is being imported. Upload this one again when that is done.');
      if (begun === 'stale')
        throw new Problem(
          409,
          'Your items have changed since this preview, so nothing was imported. Upload the file again.',
        );
      if (begun) await startOnce(context.temporal, importRun({ id: shop.id, version: begun.version }, id));
      const file = await context.feed.waitFor(id, read, ({ status }) => status !== 'IMPORTING', WAIT_MS);
      return file.status === 'DONE' ? [200, file] : [202, file];
    },
  ),
];
