import type { Db } from '../../db/database.ts';
import { findDeals, ordersOfShop } from '../../db/deals/read.ts';
import { countItems } from '../../db/items.ts';
import { daysOfAuctions } from '../../db/shop-figures.ts';
import { auctionResultsOf, saveShop, type BarredShop } from '../../db/shops.ts';
import { isOneOf, SHIPMENT_STATUSES } from '../../shared/deal/states.ts';
import { paymentOfWin } from '../../shared/deal/summaries.ts';
import { dealCard } from '../../shared/deal/view.ts';
import { showingOf } from '../../shared/moderation/bars.ts';
import { toRupees } from '../../shared/money.ts';
import { FIGURE_DAYS, figuresOf } from '../../shared/shop/figures.ts';
import { shopDeskSchema, shopEditSchema, shopSchema, type Shop } from '../../shared/shop/schemas.ts';
import { taxOfShop } from '../../shared/tax/seller.ts';
import { DAY_MS } from '../../shared/time.ts';
import { invalid } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownShop, requireAccount } from './access.ts';

const LISTED = { auctions: 100, orders: 500 };

export async function shopView(db: Db, { id, settings, isPaused, bars }: BarredShop): Promise<Shop> {
  const inRupees = <Option extends { cost: number }>(
    option: Option,
  ): Omit<Option, 'cost'> & { cost: string } => ({ ...option, cost: toRupees(option.cost) });
  return {
    ...settings,
    ...taxOfShop(settings),
    shop_id: id,
    is_paused: isPaused,
    ...showingOf(bars),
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
      summary: 'Open your shop, change how it bids, or pause it',
      body: shopEditSchema,
      replies: { 200: shopSchema },
    },
    async ({ db, site }, { caller, body }) => {
      if (site.is_live && body.is_demo)
        throw invalid('is_demo', 'cannot be set, since a live site has no demo shops');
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
      const { db, now } = context;
      const { id: shopId, ownerId } = await ownShop(context, caller);
      const results = await auctionResultsOf(db, shopId, LISTED.auctions);
      const wins = await findDeals(
        db,
        'negotiationId',
        results.flatMap(({ result, negotiationId }) => (result.result === 'won' ? negotiationId : [])),
      );
      const auctions = results.map(({ id, negotiationId, createdAt, itemTitle, quantity, result }) => {
        const win = wins.find(({ deal }) => deal.negotiationId === negotiationId);
        const outcome = win
          ? { payment: paymentOfWin(win.deal), deal: dealCard(win, 'seller', now()) }
          : { payment: null, deal: null };
        return {
          ...result,
          ...outcome,
          auction_id: id,
          at: createdAt.toISOString(),
          item_title: itemTitle,
          quantity,
        };
      });
      const orders = (await ordersOfShop(db, ownerId, LISTED.orders)).flatMap(
        ({ contract, deal: { id, shipment, status, amountPaise } }) =>
          shipment && isOneOf(SHIPMENT_STATUSES, status)
            ? {
                deal_id: id,
                shipment_id: shipment.id,
                title: contract.goods.title,
                quantity: contract.quantity,
                amount: toRupees(amountPaise),
                status,
                at: shipment.openedAt,
              }
            : [],
      );
      const days = await daysOfAuctions(db, shopId, new Date(Date.now() - FIGURE_DAYS * DAY_MS));
      return [200, { figures: figuresOf(days, Date.now()), auctions, orders }];
    },
  ),
];
