// An import writes the shop's next version in short steps, unseen, and then moves one pointer. So it is all or
// nothing, and never holds up other requests, even on the embedded database with its one transaction at a time.
import { randomUUID } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { and, eq, gt, inArray, isNotNull, lte, ne, or, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Catalog } from '../shared/catalog/types.ts';
import { mergeFileItem } from '../shared/shop/merge.ts';
import { onlyRow, type Db } from './database.ts';
import { announceChange } from './events.ts';
import { ITEM_COLUMNS, type ItemRow } from './items.ts';
import { catalogImports, importChunks, items, shops } from './schema/shops.ts';
import { withShop, type ShopRow } from './shops.ts';

export type ImportRow = typeof catalogImports.$inferSelect;

const ROWS_A_CHUNK = 250;
const ROWS_A_DELETE = 1_000;

/** Null when a newer upload took its place meanwhile. */
export async function stageImport(
  db: Db,
  shop: ShopRow,
  catalog: Catalog,
  preview: ImportRow['preview'],
): Promise<string | null> {
  const id = randomUUID();
  const unlistedKeys = [...new Set(catalog.skipped.flatMap((row) => row.key ?? []))];
  const chunks = Math.ceil(Math.max(catalog.items.length, unlistedKeys.length) / ROWS_A_CHUNK);
  await withShop(db, shop.id, async (tx, { importingId }) => {
    // Only the latest preview is kept.
    await tx
      .delete(catalogImports)
      .where(
        and(eq(catalogImports.shopId, shop.id), importingId ? ne(catalogImports.id, importingId) : undefined),
      );
    await tx.insert(catalogImports).values({ id, shopId: shop.id, preview, chunks });
  });
  for (let number = 0; number < chunks; number++) {
    const part = <Row>(rows: Row[]): Row[] => rows.slice(number * ROWS_A_CHUNK, (number + 1) * ROWS_A_CHUNK);
    const chunk = { importId: id, number, items: part(catalog.items), unlistedKeys: part(unlistedKeys) };
    const isKept = await withShop(db, shop.id, async (tx) => {
      if (!(await findImport(tx, id))) return false;
      await tx.insert(importChunks).values(chunk);
      return true;
    });
    if (!isKept) return null;
    await letOthersRun();
  }
  return id;
}

export async function findImport(
  db: Db,
  id: string,
): Promise<{ file: ImportRow; shop: ShopRow } | undefined> {
  const [row] = await db
    .select({ file: catalogImports, shop: shops })
    .from(catalogImports)
    .innerJoin(shops, eq(shops.id, catalogImports.shopId))
    .where(eq(catalogImports.id, id));
  return row;
}

/**
 * Stops edits by hand, and clears what an abandoned import left behind. One that has begun carries on where it was.
 * Null if there is nothing to import.
 */
export function beginImport(
  db: Db,
  shopId: string,
  importId: string,
): Promise<{ version: number } | 'busy' | null> {
  return withShop(db, shopId, async (tx, { version, importingId }) => {
    const found = await findImport(tx, importId);
    if (!found || found.file.isDone) return null;
    if (importingId !== null) return importingId === importId ? { version } : 'busy';
    await tx.delete(items).where(and(eq(items.shopId, shopId), gt(items.fromVersion, version)));
    await tx
      .update(items)
      .set({ toVersion: null })
      .where(and(eq(items.shopId, shopId), gt(items.toVersion, version)));
    await tx.update(shops).set({ importingId: importId }).where(eq(shops.id, shopId));
    await tx.update(catalogImports).set({ chunksDone: 0 }).where(eq(catalogImports.id, importId));
    await announceChange(tx, importId);
    return { version };
  });
}

/** As one JSON value, which is several times quicker to send than thousands of parameters. */
async function insertItems(tx: Db, rows: ItemRow[]): Promise<void> {
  const fields = Object.entries(ITEM_COLUMNS);
  const columns = fields.map(([name]) => toSnakeCase(name)).join(', ');
  const shape = fields.map(([name, column]) => `"${name}" ${column.getSQLType()}`).join(', ');
  await tx.execute(sql`insert into ${items} (${sql.raw(columns)})
    select * from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as given (${sql.raw(shape)}) on conflict do nothing`);
}

export async function writeChunk(db: Db, importId: string, number: number): Promise<void> {
  await db.transaction(async (tx) => {
    // An attempt of a run that was terminated may still be writing.
    await tx.execute(sql`select from ${catalogImports} where id = ${importId} for no key update`);
    const found = await findImport(tx, importId);
    if (found?.shop.importingId !== importId || found.file.chunksDone !== number) return;
    const { file, shop } = found;
    const chunk = onlyRow(
      await tx
        .select()
        .from(importChunks)
        .where(and(eq(importChunks.importId, importId), eq(importChunks.number, number))),
    );
    const keys = [...chunk.items.map((row) => row.key), ...chunk.unlistedKeys];
    const sharedCounts = chunk.items.filter((row) => row.stockKey !== row.key).map((row) => row.stockKey);

    const isCurrent = and(
      eq(items.shopId, shop.id),
      lte(items.fromVersion, shop.version),
      or(sql`to_version is null`, gt(items.toVersion, shop.version)),
    );
    const earlier = await tx
      .select(ITEM_COLUMNS)
      .from(items)
      .where(and(isCurrent, inArray(items.key, keys)));
    const siblings =
      sharedCounts.length === 0
        ? []
        : await tx
            .select(ITEM_COLUMNS)
            .from(items)
            .where(and(isCurrent, inArray(items.stockKey, sharedCounts)));
    const byKey = new Map(earlier.map((item) => [item.key, item]));
    const byStockKey = new Map([...earlier, ...siblings].map((item) => [item.stockKey, item]));

    const next = { shopId: shop.id, fromVersion: shop.version + 1, toVersion: null };
    const rows: ItemRow[] = [
      ...chunk.items.map((row) => ({
        ...mergeFileItem(row, byKey.get(row.key), byStockKey.get(row.stockKey), file.createdAt),
        ...next,
        id: byKey.get(row.key)?.id ?? randomUUID(),
      })),
      ...chunk.unlistedKeys
        .flatMap((key) => byKey.get(key) ?? [])
        .map((item) => ({ ...item, ...next, isListed: false })),
    ];
    if (earlier.length > 0)
      await tx
        .update(items)
        .set({ toVersion: next.fromVersion })
        .where(and(isCurrent, inArray(items.key, keys)));
    await insertItems(tx, rows);
    await tx
      .update(catalogImports)
      .set({ chunksDone: number + 1 })
      .where(eq(catalogImports.id, importId));
  });
  await letOthersRun();
}

/** Lets edits by hand in again. A file that is wholly written goes live, unless it is being abandoned. */
export async function endImport(db: Db, importId: string, ending: 'finished' | 'abandoned'): Promise<void> {
  await db.transaction(async (tx) => {
    const found = await findImport(tx, importId);
    const isDone = ending === 'finished' && found?.file.chunksDone === found?.file.chunks;
    const [shop] = await tx
      .update(shops)
      .set({ version: sql`version + ${isDone ? 1 : 0}`, importingId: null })
      .where(eq(shops.importingId, importId))
      .returning();
    if (!shop) return;
    await tx.update(catalogImports).set({ isDone }).where(eq(catalogImports.id, importId));
    await announceChange(tx, importId, shop.ownerId);
  });
}

/** Deletes some of the rows that nobody sees any more, and says whether there may be more. */
export async function pruneImport(db: Db, shopId: string, importId: string): Promise<boolean> {
  const version = sql`(select version from ${shops} where id = ${shopId})`;
  const isReplaced = and(eq(items.shopId, shopId), isNotNull(items.toVersion), lte(items.toVersion, version));
  const some = db
    .select({ place: sql`ctid` })
    .from(items)
    .where(isReplaced)
    .limit(ROWS_A_DELETE);
  const deleted = await db
    .delete(items)
    .where(sql`ctid = any(array(${some}))`)
    .returning({ id: items.id });
  if (deleted.length === 0 && (await findImport(db, importId))?.file.isDone)
    await db.delete(importChunks).where(eq(importChunks.importId, importId));
  await letOthersRun();
  return deleted.length > 0;
}
