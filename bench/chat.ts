import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Cluster } from '../drill/cluster/cluster.ts';
import type { ConversationView } from '../shared/conversation/schemas.ts';
import type { OwnerListing } from '../shared/listing/schemas.ts';
import { Buyer, hear } from './buyer.ts';
import { elapsedMs, median, repeat, type Figure } from './measure.ts';

const CROWD = 300;
const FOR_THE_SELLER = 'Can I come and see it on Sunday?';
const ANSWERED_WITHIN_MS = 120_000;
const LINES = [
  'Is it still available?',
  'Any scratches?',
  'I can pay 20000',
  'What is the last price?',
  'Thanks',
];

interface Item {
  seller: Buyer;
  path: string;
}

interface Chat {
  buyer: Buyer;
  id: string;
}

async function itemOnSale(url: string): Promise<Item> {
  const seller = await new Buyer(url).asGuest();
  const { listing_id } = await seller.send<OwnerListing>('POST', '/api/listings/sample');
  const path = `/api/listings/${listing_id}`;
  while ((await seller.send<OwnerListing>('GET', path)).status !== 'LISTING') await sleep(100);
  await seller.send('POST', `${path}/publish`);
  return { seller, path };
}

async function openChat(buyer: Buyer, { path }: Item): Promise<Chat> {
  const opened = await buyer.send<{ conversation_id: string }>('POST', `${path}/conversations`, {});
  return { buyer, id: opened.conversation_id };
}

const post = ({ buyer, id }: Chat, message: object): Promise<{ action?: string }> =>
  buyer.send('POST', `/api/conversations/${id}/messages`, message);

async function timeAuction(url: string): Promise<number> {
  const bystander = await new Buyer(url).asGuest();
  const id = await bystander.create();
  return elapsedMs(() => bystander.decide(id));
}

/**
 * Each opens a chat, all at once. Then, with their sockets open, each makes an offer, all at once.
 * When all are shown, and so wait for the agent, a bystander holds an auction.
 */
async function rush(
  url: string,
  buyers: Buyer[],
): Promise<Record<'failed' | 'readMs' | 'shownMs' | 'answeredMs' | 'auctionMs', number>> {
  const item = await itemOnSale(url);
  const opened = await Promise.allSettled(buyers.map((buyer) => openChat(buyer, item)));
  const chats = opened.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  const read = (reader: Buyer, id: string): Promise<ConversationView> =>
    reader.send('GET', `/api/conversations/${id}`);
  const readMs = await elapsedMs(() => Promise.all(chats.map(({ buyer, id }) => read(buyer, id))));
  const sockets = chats.map(({ buyer, id }) => buyer.listen(id, 0, 'conversations'));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));

  const untilAllHear = (eventType: string): Promise<number> =>
    elapsedMs(() =>
      Promise.race([
        Promise.all(sockets.map((socket) => hear(socket, eventType))),
        sleep(ANSWERED_WITHIN_MS, undefined, { ref: false }),
      ]),
    );
  const shown = untilAllHear('BUYER_WROTE');
  const [shownMs, auctionMs, answeredMs, sent] = await Promise.all([
    shown,
    shown.then(() => timeAuction(url)),
    untilAllHear('REPLIED'),
    Promise.allSettled(chats.map((chat) => post(chat, { offer: 38_000 }))),
  ]);
  for (const socket of sockets) socket.terminate();

  const { conversations } = await item.seller.send<OwnerListing>('GET', item.path);
  let served = 0;
  for (const [index, { id }] of chats.entries()) {
    const { lines } = await read(item.seller, id);
    const isListed = conversations.some(({ conversation_id }) => conversation_id === id);
    const isAnsweredOnce = lines.map(({ author }) => author).join() === 'buyer,agent';
    if (sent[index]?.status === 'fulfilled' && isListed && isAnsweredOnce) served++;
  }
  return { failed: buyers.length - served, readMs, shownMs, answeredMs, auctionMs };
}

/** Everyone comes from one address, under the default limits. */
export async function crowd({ apis: [{ url }] }: Cluster): Promise<Figure[]> {
  const guests = (count: number): Promise<Buyer[]> => repeat(count, 8, () => new Buyer(url).asGuest());
  const few = await guests(CROWD / 10);
  await rush(url, few);
  const small = await rush(url, few);
  const quietMs = median(await repeat(3, 1, () => timeAuction(url)));
  const large = await rush(url, await guests(CROWD));
  return [
    {
      measure: `Of ${CROWD} offers at once: failed, or not answered once`,
      value: large.failed,
      unit: 'offers',
      target: { atMost: 0 },
    },
    {
      measure: `All ${CROWD} are shown, against ${CROWD} reads at once`,
      value: large.shownMs,
      baseline: large.readMs,
      unit: 'ms',
    },
    {
      measure: `Time to answer all, per offer, against a crowd of ${few.length}`,
      value: large.answeredMs / CROWD,
      baseline: small.answeredMs / few.length,
      unit: 'ms',
    },
    {
      measure: "A bystander's auction meanwhile, against a quiet site",
      value: large.auctionMs,
      baseline: quietMs,
      unit: 'ms',
    },
  ];
}

/** What PostgreSQL logs during each piece of work, BEGIN and COMMIT too, but for the stand-in providers' polling. */
async function statementsIn(
  { postgres, settings }: Cluster,
  works: (() => Promise<unknown>)[],
): Promise<number[]> {
  const database = new pg.Client(settings.DATABASE_URL);
  await database.connect();
  await database.query("alter system set log_statement = 'all'");
  await database.query('select pg_reload_conf()');
  await database.end();
  // The pause lets the log arrive, and counts whatever follows the answer too.
  const logged = (): Promise<number> =>
    sleep(150).then(
      () => postgres.printed.stderr.match(/LOG: {2}(statement:|execute )(?!.*sandbox_)/g)?.length ?? 0,
    );
  const counts = [];
  let before = await logged();
  for (const work of works) {
    await work();
    const after = await logged();
    counts.push(after - before);
    before = after;
  }
  return counts;
}

/** A chat's length is in its buyer's messages, so with the replies the long one ends at the limit of 600. */
export async function longChat(cluster: Cluster): Promise<Figure[]> {
  const { url } = cluster.apis[0];
  const item = await itemOnSale(url);
  async function writerAfter(count: number): Promise<(text?: string) => Promise<void>> {
    const chat = await openChat(await new Buyer(url).asGuest(), item);
    let written = 0;
    async function write(text = LINES[written++ % LINES.length]): Promise<void> {
      const { action } = await post(chat, { text });
      if (action === undefined) throw new Error('A message got no answer in time');
    }
    await repeat(count, 1, write);
    return write;
  }

  const writeInLong = await writerAfter(250);
  const longMs = [];
  const shortMs = [];
  for (let round = 0; round < 4; round++) {
    const writeInShort = await writerAfter(10);
    for (let turn = 0; turn < 10; turn++) {
      longMs.push(await elapsedMs(writeInLong));
      shortMs.push(await elapsedMs(writeInShort));
    }
  }
  const trips = await statementsIn(cluster, [
    ...Array.from({ length: 7 }, () => writeInLong),
    ...Array.from({ length: 3 }, () => () => writeInLong(FOR_THE_SELLER)),
  ]);
  return [
    {
      measure: 'A reply in a chat of 300 messages, against one of 15',
      value: median(longMs),
      baseline: median(shortMs),
      unit: 'ms',
      target: { atMost: 1.3 },
    },
    {
      measure: 'Statements for that reply, API and worker together',
      value: median(trips.slice(0, 7)),
      unit: 'trips',
      target: { atMost: 10 },
    },
    {
      measure: 'The same when the seller gets a notice too',
      value: median(trips.slice(7)),
      unit: 'trips',
      target: { atMost: 10 },
    },
  ];
}
