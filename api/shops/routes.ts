import type { Db } from '../../db/database.ts';
import { readStreams } from '../../db/events.ts';
import { countItems } from '../../db/items.ts';
import { shipmentsOfShop } from '../../db/shipments.ts';
import { auctionResultsOf, saveShop, type ShopRow } from '../../db/shops.ts';
import { toRupees } from '../../shared/money.ts';
import { applyShipmentEvent, NEW_SHIPMENT, type ShipmentEvent } from '../../shared/shipment/states.ts';
import { shopDeskSchema, shopSchema, shopSettingsSchema, type Shop } from '../../shared/shop/schemas.ts';
import { invalid } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownShop, requireAccount } from './access.ts';

const PAYMENT_OF_HOLD = { held: 'awaited', sold: 'paid', lapsed: 'unpaid', returned: 'refunded' } as const;
const LISTED = { auctions: 100, orders: 500 };

async function shopView(db: Db, { id, settings }: ShopRow): Promise<Shop> {
  const inRupees = <Option extends { cost: number }>(
    option: Option,
  ): Omit<Option, 'cost'> & { cost: string } => ({ ...option, cost: toRupees(option.cost) });
  return {
    ...settings,
    shop_id: id,
    delivery_options: settings.delivery_options.map(inRupees),
    warranty_options: settings.warranty_options.map(inRupees),
    addons: settings.addons.map(inRupees),
    item_count: await countItems(db, id),
  };
}

export const shopRoutes: Route[] = [
  route(
    { method: 'get', path: '/api/shop', summary: 'Your shop', replies: { 200: shopSchema } },
    async (context, { caller }) => [200, await shopView(context.db, await ownShop(context, caller))],
  ),

  route(
    {
      method: 'put',
      path: '/api/shop',
      summary: 'Open your shop, or change how it bids',
      body: shopSettingsSchema,
      replies: { 200: shopSchema },
    },
    async ({ db }, { caller, body }) => {
      const shop = await saveShop(db, requireAccount(caller), body);
      if (!shop) throw invalid('name', 'is taken by another shop');
      return [200, await shopView(db, shop)];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/shop/desk',
      summary: 'Your latest auctions and orders',
      replies: { 200: shopDeskSchema },
    },
    async (context, { caller }) => {
      const { db } = context;
      const { id: shopId } = await ownShop(context, caller);
      const results = await auctionResultsOf(db, shopId, LISTED.auctions);
      const shipments = await shipmentsOfShop(db, shopId, LISTED.orders);
      const streams = await readStreams<ShipmentEvent>(
        db,
        shipments.map(({ id }) => id),
        ['SHIPMENT_NOTED'],
      );
      const auctions = results.map(({ auction: { id, createdAt, itemTitle, result }, hold }) => ({
        ...result,
        auction_id: id,
        payment: hold && PAYMENT_OF_HOLD[hold],
        at: createdAt.toISOString(),
        item_title: itemTitle,
      }));
      const orders = shipments.map(({ id, title, amountPaise, createdAt }) => ({
        shipment_id: id,
        title,
        amount: toRupees(amountPaise),
        status: (streams.get(id) ?? []).reduce(applyShipmentEvent, NEW_SHIPMENT).status,
        at: createdAt.toISOString(),
      }));
      return [200, { auctions, orders }];
    },
  ),
];
