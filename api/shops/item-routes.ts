import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { onlyRow, type Db } from '../../db/database.ts';
import {
  browseItems,
  findItems,
  insertItem,
  recountStock,
  searchItems,
  updateItem,
  itemsOfShop,
  type ItemRow,
  type StockedItem,
} from '../../db/items.ts';
import { withShop, type ShopRow } from '../../db/shops.ts';
import { keyBySkuOrTitle } from '../../shared/catalog/formats/format.ts';
import { priceAt } from '../../shared/catalog/sale.ts';
import { textField } from '../../shared/fields.ts';
import { formatPaise, toRupees } from '../../shared/money.ts';
import {
  itemEditSchema,
  itemSearchSchema,
  newItemSchema,
  shopItemPageSchema,
  shopItemSchema,
  type Item,
  type ShopItem,
} from '../../shared/shop/schemas.ts';
import { floorOf } from '../../shared/shop/terms.ts';
import { invalid, notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownShop } from './access.ts';

const PAGE_SIZE = 50;
const SEARCH_RESULTS = 60;
const q = textField(200, 0).default('');
const pageNumber = 'must be a whole number from 1';

function buyersView({ item, shop }: StockedItem): Item {
  return {
    item_id: item.id,
    title: item.title,
    description: item.description,
    price: toRupees(priceAt(item, Date.now())),
    shop_id: shop.id,
    shop_name: shop.settings.name,
    fastest_delivery_days: Math.min(...shop.settings.delivery_options.map((option) => option.days)),
    is_demo: shop.settings.is_demo === true,
  };
}

function shopsView({ item, shop, stock }: StockedItem): ShopItem {
  const floor = floorOf(item, shop.settings, Date.now());
  return {
    item_id: item.id,
    title: item.title,
    sku: item.sku,
    price: toRupees(priceAt(item, Date.now())),
    floor: toRupees(floor.paise),
    floor_source: floor.source,
    stock: stock.available,
    on_hand: stock.onHand,
    reserved: stock.reserved,
    committed: stock.committed,
    is_listed: item.isListed && !item.isHiddenByHand,
  };
}

/** An import copies each item as it goes, so an edit made meanwhile could be lost. */
function editByHand(
  db: Db,
  { id }: ShopRow,
  edit: (tx: Db, shop: ShopRow) => Promise<string>,
): Promise<ShopItem> {
  return withShop(db, id, async (tx, shop) => {
    if (shop.importingId !== null)
      throw new Problem(409, 'A file is being imported. Try again when it is done.');
    return shopsView(onlyRow(await findItems(tx, [await edit(tx, shop)])));
  });
}

function checkPrices(item: ItemRow, isFloorNew: boolean): void {
  const { handFloorPaise, costPaise } = item;
  const pricePaise = priceAt(item, Date.now());
  const belowCost = `must not be below the cost of ${formatPaise(costPaise ?? 0)} given in your file`;
  if (pricePaise < (costPaise ?? 0)) throw invalid('price', belowCost);
  if (!isFloorNew || handFloorPaise === null) return;
  if (handFloorPaise > pricePaise)
    throw invalid('floor', `must not be above the price of ${formatPaise(pricePaise)}`);
  if (handFloorPaise < (costPaise ?? 0)) throw invalid('floor', belowCost);
}

export const itemRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/items',
      summary: "Search shops' items that are in stock",
      query: z.object({ q }),
      allowsAgents: true,
      replies: { 200: itemSearchSchema },
    },
    async ({ db }, { query, caller: { userId } }) => {
      const stocked = await (query.q === ''
        ? browseItems(db, userId)
        : searchItems(db, query.q, userId, SEARCH_RESULTS));
      return [200, { items: stocked.map(buyersView) }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/shop/items',
      summary: 'Your items, with their floors and stock',
      query: z.object({
        q,
        page: z.coerce.number(pageNumber).int(pageNumber).min(1, pageNumber).max(1e6).default(1),
      }),
      replies: { 200: shopItemPageSchema },
    },
    async (context, { query, caller }) => {
      const { id } = await ownShop(context, caller);
      const stocked = await itemsOfShop(context.db, id, query.q, PAGE_SIZE + 1, (query.page - 1) * PAGE_SIZE);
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
      const { title, description, price, stock } = body;
      const sku = body.sku || null;
      // The key that a plain sheet would give it, so that a later import updates it.
      const key = keyBySkuOrTitle(sku, title) ?? title;
      const added = await editByHand(context.db, await ownShop(context, caller), async (tx, shop) => {
        const item: ItemRow = {
          id: randomUUID(),
          shopId: shop.id,
          fromVersion: shop.version,
          toVersion: null,
          key,
          stockKey: key,
          title,
          description,
          sku,
          regularPricePaise: price,
          sale: null,
          costPaise: null,
          fileFloorPaise: null,
          handFloorPaise: body.floor ?? null,
          fileStock: stock,
          countedStock: stock,
          countedAt: new Date(),
          isListed: true,
          isHiddenByHand: false,
        };
        checkPrices(item, true);
        if (!(await insertItem(tx, item)))
          throw invalid(sku === null ? 'title' : 'sku', 'is already one of your items');
        return item.id;
      });
      return [201, added];
    },
  ),

  route(
    {
      method: 'patch',
      path: '/api/shop/items/:id',
      summary: 'Change an item',
      body: itemEditSchema,
      replies: { 200: shopItemSchema },
    },
    async (context, { id, body: { price, floor, stock, is_listed }, caller }) => {
      const edited = await editByHand(context.db, await ownShop(context, caller), async (tx, shop) => {
        const [entry] = await findItems(tx, [id]);
        if (entry?.shop.id !== shop.id) throw notFound('item');
        const item = { ...entry.item };
        if (price !== undefined) Object.assign(item, { regularPricePaise: price, sale: null });
        if (floor !== undefined) item.handFloorPaise = floor;
        if (is_listed !== undefined)
          Object.assign(item, { isHiddenByHand: !is_listed, isListed: item.isListed || is_listed });
        checkPrices(item, floor !== undefined);
        await updateItem(tx, item);
        if (stock !== undefined) await recountStock(tx, item, stock);
        return id;
      });
      return [200, edited];
    },
  ),
];
