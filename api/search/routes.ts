import { z } from 'zod';
import type { Db } from '../../db/database.ts';
import { findItems, isOnShow, variantsOf, type StockedItem } from '../../db/items.ts';
import { findRivals } from '../../db/search/rivals.ts';
import { findShop } from '../../db/shops.ts';
import { textField } from '../../shared/fields.ts';
import {
  productSchema,
  publicShopSchema,
  rivalsSchema,
  searchQuerySchema,
  searchSchema,
} from '../../shared/search/schemas.ts';
import { itemSearchSchema, type Item } from '../../shared/shop/schemas.ts';
import { notFound } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { search, searchItems } from './search.ts';
import { buyersView, productView, publicShop } from './views.ts';

async function shownItem(db: Db, id: string): Promise<StockedItem> {
  const [entry] = await findItems(db, [id]);
  if (!entry || !isOnShow(entry)) throw notFound('item');
  return entry;
}

export const searchRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/search',
      summary: "Search shops' goods and second-hand listings by a sentence",
      query: searchQuerySchema,
      allowsAgents: true,
      replies: { 200: searchSchema },
    },
    async ({ db, searches }, call) => [
      200,
      await searches.take(call, () => search(db, call.query, call.caller.userId)),
    ],
  ),

  route(
    {
      method: 'get',
      path: '/api/items',
      summary: "Search shops' items that are in stock, by words alone",
      query: z.object({ q: textField(200, 0).default('') }),
      allowsAgents: true,
      replies: { 200: itemSearchSchema },
    },
    async ({ db, searches }, call) => [
      200,
      {
        items: await searches.take(call, () =>
          searchItems(db, call.query.q, { viewerId: call.caller.userId }),
        ),
      },
    ],
  ),

  route(
    {
      method: 'get',
      path: '/api/items/:id',
      summary: 'A product, with its choices and its shop',
      allowsAgents: true,
      replies: { 200: productSchema },
    },
    async ({ db }, { id, caller }) => {
      const entry = await shownItem(db, id);
      return [200, productView(entry, await variantsOf(db, entry.item), caller.userId)];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/items/:id/rivals',
      summary: 'The same product in other shops, and similar ones',
      allowsAgents: true,
      replies: { 200: rivalsSchema },
    },
    async ({ db, searches }, call) => {
      const { item } = await shownItem(db, call.id);
      const { same, similar } = await searches.take(call, () => findRivals(db, item, call.caller.userId));
      const views = (await findItems(db, [...same, ...similar])).map(buyersView);
      const among = (ids: string[]): Item[] => views.filter(({ item_id }) => ids.includes(item_id));
      return [200, { same: among(same), similar: among(similar) }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/shops/:id',
      summary: 'A shop, as buyers see it. Its goods are at /api/search?shop_id=',
      allowsAgents: true,
      replies: { 200: publicShopSchema },
    },
    async ({ db }, { id, caller }) => {
      const shop = await findShop(db, id);
      if (!shop || shop.bars.length > 0) throw notFound('shop');
      return [200, publicShop(shop, caller.userId)];
    },
  ),
];
