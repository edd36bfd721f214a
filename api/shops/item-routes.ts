import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Db } from '../../db/database.ts';
import { findDeals } from '../../db/deals/read.ts';
import {
  deleteItem,
  findItems,
  findNamesakes,
  insertItem,
  itemsOfShop,
  recountStock,
  updateItem,
  wholeCatalog,
  type StockedItem,
} from '../../db/items.ts';
import { screenTypedItem } from '../../db/moderation/holds.ts';
import { claimPhotos } from '../../db/photos.ts';
import { lockReservations, openDealsOfItem } from '../../db/reservations.ts';
import { nextRevision, withShop, type ShopRow } from '../../db/shops.ts';
import { priceAt } from '../../shared/catalog/sale.ts';
import { writeCatalog } from '../../shared/catalog/write-catalog.ts';
import { dealCard } from '../../shared/deal/view.ts';
import type { Fault } from '../../shared/faults.ts';
import { textField } from '../../shared/fields.ts';
import { showingOf } from '../../shared/moderation/bars.ts';
import { toRupees, toRupeesOrNull } from '../../shared/money.ts';
import {
  changesSince,
  editItem,
  faultInName,
  faultInPrices,
  typedItem,
  typedKey,
} from '../../shared/shop/edit.ts';
import { isOffered, toExported } from '../../shared/shop/item.ts';
import { looksOf, photoIdIn } from '../../shared/shop/looks.ts';
import {
  editedItemSchema,
  itemEditSchema,
  newItemSchema,
  shopItemPageSchema,
  shopItemSchema,
  type ShopItem,
} from '../../shared/shop/schemas.ts';
import { floorOf } from '../../shared/shop/terms.ts';
import { listOf, plural } from '../../shared/words.ts';
import { invalid, notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownShop } from './access.ts';

const PAGE_SIZE = 50;
const q = textField(200, 0).default('');
const pageNumber = 'must be a whole number from 1';

export function shopsView({ item, bars, shop, stock }: StockedItem): ShopItem {
  const floor = floorOf(item, shop.settings, Date.now());
  return {
    item_id: item.id,
    title: item.title,
    description: item.description,
    sku: item.sku,
    price: toRupees(priceAt(item, Date.now())),
    floor: toRupees(floor.paise),
    hand_floor: toRupeesOrNull(item.handFloorPaise),
    floor_source: floor.source,
    stock: stock.available,
    on_hand: stock.onHand,
    reserved: stock.reserved,
    committed: stock.committed,
    is_listed: isOffered(item),
    ...showingOf(bars),
    ...looksOf(item),
    hsn: item.hsn,
    gst_rate_percent: item.gstRatePercent,
  };
}

/** An import writes items as its preview showed them, so an edit made meanwhile would be lost. */
function editByHand<Result>(
  db: Db,
  { id }: ShopRow,
  edit: (tx: Db, shop: ShopRow) => Promise<Result>,
): Promise<Result> {
  return withShop(db, id, async (tx, shop) => {
    if (shop.importingId !== null)
      throw new Problem(409, 'A file is being imported. Try again when it is done.');
    await nextRevision(tx, shop);
    return edit(tx, shop);
  });
}

async function ownItem(db: Db, shop: ShopRow, id: string): Promise<StockedItem> {
  const [entry] = await findItems(db, [id]);
  if (entry?.shop.id !== shop.id) throw notFound('item');
  return entry;
}

async function checkPicture(db: Db, { ownerId }: ShopRow, address: string | null | undefined): Promise<void> {
  const photoId = photoIdIn(address);
  if (photoId !== null && !(await claimPhotos(db, ownerId, [photoId])))
    throw invalid('image_url', 'is not a photo that you uploaded');
}

function refuse(fault: Fault | null): void {
  if (fault) throw invalid(fault.field, fault.detail);
}

export const itemRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/shop/items',
      summary: 'Your items, with their floors and stock',
      query: z.object({
        q,
        held: z.literal('true', 'must be true').optional().describe('Only those that are held or taken down'),
        page: z.coerce.number(pageNumber).int(pageNumber).min(1, pageNumber).max(1e6).default(1),
      }),
      replies: { 200: shopItemPageSchema },
    },
    async (context, { query, caller }) => {
      const { id } = await ownShop(context, caller);
      const stocked = await itemsOfShop(context.db, id, query, PAGE_SIZE + 1, (query.page - 1) * PAGE_SIZE);
      return [
        200,
        { items: stocked.slice(0, PAGE_SIZE).map(shopsView), has_more: stocked.length > PAGE_SIZE },
      ];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/shop/items',
      summary: 'Type an item in',
      body: newItemSchema,
      replies: { 201: shopItemSchema },
    },
    async (context, { body, caller }) => {
      const added = await editByHand(context.db, await ownShop(context, caller), async (tx, shop) => {
        const names = { key: typedKey(body), sku: body.sku || null, title: body.title };
        const namesakes = await findNamesakes(tx, shop.id, names);
        const item = typedItem(body, namesakes, randomUUID(), new Date());
        refuse(faultInPrices(item, body, Date.now()) ?? faultInName(body, namesakes));
        await checkPicture(tx, shop, body.image_url);
        await insertItem(tx, {
          ...item,
          doubts: await screenTypedItem(tx, shop, item),
          shopId: shop.id,
          fromVersion: shop.version,
          toVersion: null,
        });
        return ownItem(tx, shop, item.id);
      });
      return [201, shopsView(added)];
    },
  ),

  route(
    {
      method: 'patch',
      path: '/api/shop/items/:id',
      summary: 'Change an item',
      body: itemEditSchema,
      replies: { 200: editedItemSchema },
    },
    async (context, { id, body: { expected = {}, ...edit }, caller }) => {
      const { db, now } = context;
      const edited = await editByHand(db, await ownShop(context, caller), async (tx, shop) => {
        const { item: earlier, stock } = await ownItem(tx, shop, id);
        const changes = changesSince({ item: earlier, onHand: stock.onHand }, expected, Date.now());
        if (changes.length > 0) {
          const detail = `Nothing was saved, as the item changed meanwhile: ${listOf(changes)}.`;
          throw new Problem(409, detail, [{ field: 'expected', detail: 'is out of date' }]);
        }
        const item = editItem(earlier, edit);
        refuse(faultInPrices(item, edit, Date.now()));
        await checkPicture(tx, shop, edit.image_url);
        await updateItem(tx, { ...item, doubts: await screenTypedItem(tx, shop, item, earlier) });
        if (edit.stock !== undefined) await recountStock(tx, item, edit.stock);
        return ownItem(tx, shop, id);
      });
      const deals = await findDeals(db, 'id', await openDealsOfItem(db, id));
      return [
        200,
        { ...shopsView(edited), open_deals: deals.map((deal) => dealCard(deal, 'seller', now())) },
      ];
    },
  ),

  route(
    {
      method: 'delete',
      path: '/api/shop/items/:id',
      summary: 'Delete an item that has no open deal',
      replies: { 200: z.object({ item_id: z.string() }) },
    },
    async (context, { id, caller }) => {
      await editByHand(context.db, await ownShop(context, caller), async (tx, shop) => {
        await ownItem(tx, shop, id);
        // Typed in or imported again, it would offer the units that its deals hold.
        await lockReservations(tx);
        const { length } = await openDealsOfItem(tx, id);
        if (length > 0)
          throw new Problem(
            409,
            `This item has ${plural(length, 'open deal')}. You can keep it hidden, and delete it afterwards.`,
          );
        await deleteItem(tx, id);
      });
      return [200, { item_id: id }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/shop/export',
      summary: 'Your items, as a CSV file that imports back unchanged',
      download: { name: 'catalogue.csv', type: 'text/csv' },
      replies: { 200: z.string() },
    },
    async (context, { caller }) => {
      const { shop, items, readAt } = await wholeCatalog(context.db, (await ownShop(context, caller)).id);
      if ((await ownShop(context, caller)).revision !== shop.revision)
        throw new Problem(409, 'Your items changed while they were being exported. Try again.');
      return [200, writeCatalog(items.map((entry) => toExported(entry, readAt.getTime())))];
    },
  ),
];
