// All that the auditor may see: the sandbox's books through its /v1 API, and the public API and sockets.
import { z } from 'zod';
import type { Order, Payment, Refund } from '../sandbox/razorpay/entities.ts';
import { settlementSchema } from '../shared/settlement/schemas.ts';
import type { Buyer, Testimony } from './buyer.ts';
import type { Client, StreamEvent } from './client.ts';

const PAGE_SIZE = 100;
const DEALS_AT_ONCE = 20;

const viewSchema = z.object({ status: z.string(), settlement: settlementSchema.nullable() });

export interface Deal extends Testimony {
  /** Null when the API does not know it. */
  view: z.infer<typeof viewSchema> | null;
  events: StreamEvent[];
}

export interface Books {
  orders: Pick<Order, 'id' | 'amount' | 'receipt'>[];
  payments: Pick<Payment, 'id' | 'amount' | 'order_id' | 'status' | 'captured'>[];
  refunds: Pick<Refund, 'id' | 'amount' | 'payment_id' | 'status'>[];
}

export interface Evidence extends Books {
  deals: Deal[];
}

async function readBook<Entry extends { id: string }>(sandbox: Client, name: string): Promise<Entry[]> {
  const pageSchema = z.object({ items: z.array(z.custom<Entry>()) });
  // By id, because a new entry pushes an old one on to the next page.
  const entries = new Map<string, Entry>();
  for (let skip = 0; ; skip += PAGE_SIZE) {
    const { items } = await sandbox.ask(pageSchema, 'GET', `/v1/${name}?count=${PAGE_SIZE}&skip=${skip}`);
    for (const item of items) entries.set(item.id, item);
    if (items.length < PAGE_SIZE) return [...entries.values()];
  }
}

async function readDeal({ site, testimony }: Buyer): Promise<Deal> {
  const { resource } = testimony;
  const reply = resource === null ? null : await site.send('GET', `/api/${resource}`);
  if (reply?.status !== 200) return { ...testimony, view: null, events: [] };
  return { ...testimony, view: viewSchema.parse(reply.body), events: await site.replay(`/ws/${resource}`) };
}

export async function gatherEvidence(buyers: Buyer[], sandbox: Client): Promise<Evidence> {
  const deals: Deal[] = [];
  while (deals.length < buyers.length) {
    deals.push(
      ...(await Promise.all(buyers.slice(deals.length, deals.length + DEALS_AT_ONCE).map(readDeal))),
    );
  }
  return {
    deals,
    orders: await readBook(sandbox, 'orders'),
    payments: await readBook(sandbox, 'payments'),
    refunds: await readBook(sandbox, 'refunds'),
  };
}
