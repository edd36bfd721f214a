// A shop's sale from a new guest's request to the verified payment, and the start of its parcel and its payout.
import type { Client } from '@temporalio/client';
import type { Cluster, ClusterOptions } from '../drill/cluster/cluster.ts';
import { HOME } from '../drill/sales/addresses.ts';
import { Buyer, hear } from './buyer.ts';
import { databaseBytes, elapsedMs, repeat, type Figure } from './measure.ts';

const SHOPS = 10;
const AT_ONCE = 10;
const WARM_UP = 60;
const DEALS = 100;
const CROWD = 300;

/** Each buyer comes from an address of their own. */
export const PAID_CLUSTER: ClusterOptions = { workers: 2, settings: { TRUSTED_PROXIES: '1' } };

export async function paidDeals(
  { apis: [{ url }], sandbox, workers, settings }: Cluster,
  temporal: Client,
): Promise<Figure[]> {
  const itemIds: string[] = [];
  while (itemIds.length < SHOPS) {
    const { owner } = await new Buyer(url).openShop(itemIds.length);
    const item = { title: 'Kettle', price: 1_000 };
    itemIds.push((await owner.send<{ item_id: string }>('POST', '/api/shop/items', item)).item_id);
  }

  let buyers = 0;
  async function sell(): Promise<string> {
    const number = buyers++;
    const buyer = await new Buyer(url, {
      'x-forwarded-for': `198.18.${number >> 8}.${number & 255}`,
    }).asGuest();
    const request = {
      product: 'Kettle',
      reference_price: 1_000,
      budget: 1_500,
      item_ids: [itemIds[number % SHOPS]],
    };
    const id = await buyer.decide(await buyer.create(request));
    const socket = buyer.listen(id);
    const paid = hear(socket, 'PAYMENT_VERIFIED');
    const proof = await new Buyer(sandbox.url).pay(await buyer.order(id, { address: HOME }));
    await Promise.all([paid, buyer.send('POST', `/api/negotiations/${id}/payment/verify`, proof)]);
    socket.terminate();
    return id;
  }

  async function perSecond(): Promise<number> {
    await repeat(WARM_UP, AT_ONCE, sell);
    return (DEALS * 1_000) / (await elapsedMs(() => repeat(DEALS, AT_ONCE, sell)));
  }

  const [first, bytesBefore] = [await sell(), await databaseBytes(settings.DATABASE_URL)];
  // Two workers go before and after one, so that neither gets the warmer processes or the smaller tables.
  const before = await perSecond();
  await workers[1]?.signal('SIGTERM');
  const withOne = await perSecond();
  await workers[1]?.start();
  const withTwo = (before + (await perSecond())) / 2;
  const inCrowd = (CROWD * 1_000) / (await elapsedMs(() => repeat(CROWD, CROWD, sell)));
  const runs = await Promise.all(
    [first, `deal-${first}`, `payout-${first}`].map((id) => temporal.workflow.getHandle(id).describe()),
  );
  const historyBytes = runs.reduce((sum, { historySize = NaN }) => sum + historySize, 0);
  return [
    { measure: 'Paid deals a second, with one worker', value: withOne, unit: '/s' },
    { measure: 'With two workers, against one', value: withTwo, baseline: withOne, unit: '/s' },
    {
      measure: `With ${CROWD} buyers at once, against ${AT_ONCE}`,
      value: inCrowd,
      baseline: withTwo,
      unit: '/s',
    },
    {
      measure: 'Rows and indexes of a paid deal',
      value: ((await databaseBytes(settings.DATABASE_URL)) - bytesBefore) / buyers / 1_000,
      unit: 'kB',
    },
    { measure: 'Histories of a paid deal', value: historyBytes / 1_000, unit: 'kB' },
  ];
}
