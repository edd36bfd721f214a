// Deals that the release had finished. Each story gets one that has just been struck.
import { HOME } from '../../support/selling.ts';
import { expectOpensWhole } from '../opens-whole.ts';
import { expectEnd } from '../right-end.ts';
import { ROUTE } from '../trade.ts';

function stays(status, finish, ending = {}) {
  return async (trade) => {
    await finish(trade);
    const refunds = trade.paymentIds
      .slice(status === 'DELIVERED' ? 1 : 0)
      .map(() => ({ status: 'completed' }));
    await trade.settles({ refunds });
    await expectOpensWhole(trade, status, status === 'DELIVERED' ? {} : { ending });
    await expectEnd(trade, status);
  };
}

async function send(trade, ...stages) {
  await trade.pay();
  await trade.book();
  await trade.travel(...stages);
}

export const ENDINGS = {
  'a declined deal stays declined': stays('DECLINED', (trade) => trade.decline()),

  'a late payment stays refunded': stays('DECLINED', async (trade) => {
    await trade.authorize();
    const paymentId = await trade.failToPay();
    await trade.decline();
    await trade.succeedLate(paymentId);
  }),

  'a delivered deal stays paid, beside its refunded second payment': stays('DELIVERED', async (trade) => {
    await trade.authorize();
    const paymentId = await trade.failToPay();
    await send(trade, ...ROUTE);
    await trade.succeedLate(paymentId);
  }),

  'a cancelled parcel stays refunded': stays('CANCELLED', (trade) => trade.pay().then(() => trade.cancel())),

  'a missed pickup stays refunded': stays('PICKUP_MISSED', async (trade) => {
    await send(trade);
    const [{ id }] = await trade.courierOrders();
    await trade.world.sandbox.does('/v1/external/orders/cancel', { ids: [id] });
    await trade.parcelIs('PICKUP_MISSED');
  }),

  'a lost parcel stays refunded': stays('LOST', (trade) => send(trade, ...ROUTE.slice(0, 2), 'LOST'), {
    by: 'courier',
  }),

  'a returned parcel stays refunded': stays(
    'RETURNED',
    (trade) => send(trade, ...ROUTE.slice(0, 2), 'RETURNING', 'RETURNED'),
    { by: 'courier' },
  ),
};

/** The sandbox can refuse an order, though not a link. */
export const EXPIRY = {
  'an expired deal keeps its cause': stays('EXPIRED', async (trade) => {
    await trade.world.until('orders are refused');
    await trade.buyer.post(`${trade.path}/payment/order`, { address: HOME });
    await trade.settles({ status: 'EXPIRED' });
  }),
};
