// All that the auditor may see: the sandbox's books through its /v1 API, and the site's API and sockets.
import { z } from 'zod';
import { caseSchema, type Case } from '../shared/operator/schemas.ts';
import type { Dispute, Link, Order, Payment, Refund, Transfer } from '../sandbox/razorpay/entities.ts';
import { dealViewSchema, type DealView } from '../shared/deal/schemas.ts';
import { settlementSchema } from '../shared/deal/payment-schemas.ts';
import type { Client, Clients, StreamEvent } from './client.ts';
import type { Customer, Testimony } from './customer.ts';
import type { Catalogue, Importer } from './importer.ts';
import type { Blow } from './meddling.ts';
import { Sale } from './sales/sale.ts';
import type { Scene } from './scenes.ts';

const PAGE_SIZE = 100;
const SCENES_AT_ONCE = 20;

/** A chat has no status but its deal's. */
const dealSchema = z
  .object({
    status: z.string().optional(),
    settlement: settlementSchema.nullable(),
    seq: z.int().optional(),
    lines: z.array(z.object({ author: z.string() })).default([]),
  })
  .transform((view) => ({ ...view, status: view.status ?? view.settlement?.status ?? 'NO_HOLD' }));
const listingSchema = z
  .object({
    status: z.string(),
    held_by: z.string().nullable(),
    timeline: z.array(z.object({ seq: z.int() })),
  })
  .transform(({ timeline, ...view }) => ({ ...view, seq: timeline.at(-1)?.seq }));
const shipmentSchema = z.object({ status: z.string(), awb: z.string().nullable(), seq: z.int() });
const courierOrderSchema = z.object({
  id: z.int(),
  status: z.string(),
  products: z.array(z.object({ name: z.string() })),
  shipments: z.array(z.object({ awb: z.string() })),
  awb_data: z.object({ charges: z.object({ freight_charges: z.coerce.number() }) }),
});

export interface Stream<View> {
  resource: string | null;
  /** Null when the API does not know it. */
  view: View | null;
  events: StreamEvent[];
  /** Those that someone was sent as they happened. */
  heard: StreamEvent[];
}

/** One buyer's negotiation or chat. */
export interface Deal extends Testimony, Stream<z.infer<typeof dealSchema>> {
  /** Its deal, as each party reads it. Null when the API shows them none; a simulated seller does not ask. */
  told: { buyer: DealView | null; seller?: DealView | null };
  /** As the operator reads it. */
  ledger: Case['ledger'];
  /** How many negotiations or chats its buyer has. */
  opened: number;
}

export interface SaleRecord {
  title: string;
  listing: Stream<z.infer<typeof listingSchema>>;
  /** These are among the evidence's deals too. */
  chats: Deal[];
  /** How many listings its seller has. */
  listed: number;
  shipments: Stream<z.infer<typeof shipmentSchema>>[];
}

export interface Books {
  orders: Pick<Order, 'id' | 'amount' | 'receipt'>[];
  links: Pick<Link, 'id' | 'reference_id' | 'order_id'>[];
  payments: Pick<Payment, 'id' | 'amount' | 'order_id' | 'status' | 'captured' | 'fee'>[];
  transfers: Pick<
    Transfer,
    'id' | 'source' | 'recipient' | 'amount' | 'amount_reversed' | 'status' | 'on_hold' | 'fees'
  >[];
  disputes: Pick<Dispute, 'id' | 'payment_id' | 'amount_deducted'>[];
  refunds: Pick<Refund, 'id' | 'amount' | 'payment_id' | 'status'>[];
  courierOrders: z.infer<typeof courierOrderSchema>[];
  courierReturns: z.infer<typeof courierOrderSchema>[];
}

export interface Evidence extends Books {
  deals: Deal[];
  sales: SaleRecord[];
  catalogue: Catalogue | null;
  blows: Blow[];
}

export interface Cast {
  scenes: Scene[];
  importer: Importer;
  blows: Blow[];
}

async function readPages<Entry extends { id: unknown }>(
  readPage: (pagesBefore: number) => Promise<Entry[]>,
): Promise<Entry[]> {
  // By id, because a new entry pushes an old one on to the next page.
  const entries = new Map<unknown, Entry>();
  for (let pagesBefore = 0; ; pagesBefore++) {
    const page = await readPage(pagesBefore);
    for (const entry of page) entries.set(entry.id, entry);
    if (page.length < PAGE_SIZE) return [...entries.values()];
  }
}

async function readBooks({ sandbox, courier }: Clients): Promise<Books> {
  const readBook = <Entry extends { id: string }>(name: string, field = 'items'): Promise<Entry[]> =>
    readPages(async (pagesBefore) => {
      const path = `/v1/${name}?count=${PAGE_SIZE}&skip=${pagesBefore * PAGE_SIZE}`;
      return z.array(z.custom<Entry>()).parse((await sandbox.ask(z.looseObject({}), 'GET', path))[field]);
    });
  const courierPage = z.object({ data: z.array(courierOrderSchema) }).transform(({ data }) => data);
  const readCourier = (list: string): Promise<Books['courierOrders']> =>
    readPages((pagesBefore) =>
      courier.ask(courierPage, 'GET', `/v1/external/${list}?page=${pagesBefore + 1}`),
    );
  return {
    orders: await readBook('orders'),
    links: await readBook('payment_links', 'payment_links'),
    payments: await readBook('payments'),
    refunds: await readBook('refunds'),
    transfers: await readBook('transfers'),
    disputes: await readBook('disputes'),
    courierOrders: await readCourier('orders'),
    courierReturns: await readCourier('orders/processing/return'),
  };
}

async function readStream<View>(
  site: Client,
  schema: z.ZodType<View>,
  { resource, heard }: Pick<Stream<View>, 'resource' | 'heard'>,
): Promise<Stream<View>> {
  const reply = resource === null ? null : await site.send('GET', `/api/${resource}`);
  if (reply?.status !== 200) return { resource, heard, view: null, events: [] };
  return { resource, heard, view: schema.parse(reply.body), events: await site.replay(`/ws/${resource}`) };
}

async function countOf(site: Client, path: string, list: string): Promise<number> {
  const { body } = await site.send('GET', path);
  return z.object({ [list]: z.array(z.unknown()) }).safeParse(body).data?.[list]?.length ?? 0;
}

async function readDeal(
  { site, testimony }: Customer,
  seller: Client | null,
  operator: Client,
): Promise<Deal> {
  const stream = await readStream(site, dealSchema, testimony);
  const dealId = stream.view?.settlement?.deal_id;
  async function readAs(party: Client): Promise<DealView | null> {
    const reply = dealId === undefined ? null : await party.send('GET', `/api/deals/${dealId}`);
    return reply?.status === 200 ? dealViewSchema.parse(reply.body) : null;
  }
  const door = seller ? 'conversations' : 'negotiations';
  return {
    ...testimony,
    ...stream,
    told: { buyer: await readAs(site), ...(seller && { seller: await readAs(seller) }) },
    ledger:
      dealId === undefined
        ? []
        : (await operator.ask(caseSchema, 'GET', `/api/operator/deals/${dealId}`)).ledger,
    opened: await countOf(site, `/api/${door}`, door),
  };
}

async function readSale(
  { seller: { site, item, resource }, parcels }: Sale,
  chats: Deal[],
): Promise<SaleRecord> {
  return {
    title: item.title,
    listing: await readStream(site, listingSchema, { resource, heard: [] }),
    chats,
    listed: await countOf(site, '/api/desk', 'listings'),
    shipments: await Promise.all(parcels.map((parcel) => readStream(site, shipmentSchema, parcel))),
  };
}

export async function gatherEvidence({ scenes, importer, blows }: Cast, clients: Clients): Promise<Evidence> {
  const deals: Deal[] = [];
  const sales: SaleRecord[] = [];
  async function readScene(scene: Scene): Promise<void> {
    const itsDeals = await Promise.all(
      scene.buyers.map((buyer) =>
        readDeal(buyer, scene instanceof Sale ? scene.seller.site : null, clients.operator),
      ),
    );
    deals.push(...itsDeals);
    if (scene instanceof Sale) sales.push(await readSale(scene, itsDeals));
  }
  for (let first = 0; first < scenes.length; first += SCENES_AT_ONCE)
    await Promise.all(scenes.slice(first, first + SCENES_AT_ONCE).map(readScene));
  return { deals, sales, blows, catalogue: await importer.read(), ...(await readBooks(clients)) };
}
