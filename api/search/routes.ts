import { browseItems, canBeBought, findItems, searchItems, type StockedItem } from '../../db/items.ts';
import type { Db } from '../../db/database.ts';
import { listListings } from '../../db/listings.ts';
import { findShop } from '../../db/shops.ts';
import { toRupeesOrNull } from '../../shared/money.ts';
import {
  productSchema,
  publicShopSchema,
  rivalsSchema,
  searchQuerySchema,
  searchSchema,
} from '../../shared/search/schemas.ts';
import { isOffered } from '../../shared/shop/item.ts';
import { notFound } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { listingCard } from '../listings/views.ts';
import { buyersView, publicShop } from './views.ts';

async function shownItem(db: Db, id: string): Promise<StockedItem> {
  const [entry] = await findItems(db, [id]);
  if (!entry || !isOffered(entry.item)) throw notFound('item');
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
    async ({ db }, { query, caller: { userId } }) => {
      const stocked = await (query.q === '' ? browseItems(db, userId) : searchItems(db, query.q, userId, 24));
      const items = stocked.map((entry, index) => ({
        ...buyersView(entry),
        rank: index + 1,
        match: 'all' as const,
        misses: [],
        product_title: entry.item.title,
        choice_count: 1,
      }));
      const listings = (await listListings(db, null, undefined, 24))
        .map(listingCard)
        .filter(({ title }) => title.toLowerCase().includes(query.q.toLowerCase()))
        .map((card, index) => ({
          ...card,
          rank: items.length + index + 1,
          match: 'all' as const,
          misses: [],
        }));
      const read = {
        words: query.q || null,
        budget: toRupeesOrNull(query.budget ?? null),
        quantity: query.quantity ?? null,
        max_delivery_days: query.max_delivery_days ?? null,
      };
      const facets = { kinds: [], categories: [], brands: [] };
      return [200, { read, items, listings, total: items.length + listings.length, has_more: false, facets }];
    },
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
      return [
        200,
        {
          item: buyersView(entry),
          product_title: entry.item.title,
          is_available: canBeBought(entry),
          choices: Array.from<never>([]),
          shop: publicShop(entry.shop, caller.userId),
        },
      ];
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
    async ({ db }, { id, caller }) => {
      const { item } = await shownItem(db, id);
      const others = (await searchItems(db, item.title, caller.userId, 20))
        .filter(({ shop }) => shop.id !== item.shopId)
        .map(buyersView);
      const same = others.filter(({ title }) => title === item.title);
      return [200, { same, similar: others.filter((other) => !same.includes(other)) }];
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
      if (!shop) throw notFound('shop');
      return [200, publicShop(shop, caller.userId)];
    },
  ),
];
