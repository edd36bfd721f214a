// The only way that a deal changes. Whatever follows from an event is written in its transaction.
import { eq, sql } from 'drizzle-orm';
import { applyDealEvent, foldDeal } from '../../shared/deal/deal.ts';
import { decide, type Refusal } from '../../shared/deal/decide.ts';
import type { DealEvent, DealStep } from '../../shared/deal/events.ts';
import { noticesFor } from '../../shared/deal/notices.ts';
import { STATES } from '../../shared/deal/states.ts';
import { isoTime } from '../../shared/events.ts';
import { entryBetween } from '../../shared/ledger/postings.ts';
import { consolePathOf, needsOf } from '../../shared/operator/attention.ts';
import { countedTitle } from '../../shared/words.ts';
import type { Db } from '../database.ts';
import { enter } from '../ledger.ts';
import { followDeal } from '../listing-steps.ts';
import { addNotices, closeDealNotices } from '../notices.ts';
import { tellOperators } from '../operator/operators.ts';
import { issuePapers } from '../papers/issue.ts';
import { insertReservation, moveReservation, type NewReservation } from '../reservations.ts';
import { deals } from '../schema/deals.ts';
import { listings } from '../schema/listings.ts';
import { bookPayment } from './payments.ts';
import { getDeal, type StoredDeal } from './read.ts';
import { writeContract, writeCopies, writeEvent, type NewDeal } from './write.ts';

export interface Origin {
  atMs: number;
  /** Set when a person asked for the step. The deal's workflow has then yet to hear of it. */
  requestId?: string;
  /** The words of a message, for its notice. */
  quoted?: string;
}

/** Runs `work` with the deal locked, and its listing before it, which is the order that every writer keeps. */
export function withDeal<Result>(
  db: Db,
  id: string,
  work: (tx: Db, stored: StoredDeal) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(
      sql`select from ${listings} where id = (select listing_id from ${deals} where id = ${id}) for update`,
    );
    await tx.execute(sql`select from ${deals} where id = ${id} for no key update`);
    return work(tx, await getDeal(tx, id));
  });
}

/** Brings the stock, the listing and the notices into line with the stream. Repeating it changes nothing. */
async function project(
  tx: Db,
  before: StoredDeal,
  after: StoredDeal,
  { atMs, quoted }: Origin,
): Promise<void> {
  const { contract, deal } = after;
  const news = after.events.slice(before.events.length);
  if (deal.handling !== 'simulated') await moveReservation(tx, deal.id, STATES[deal.status].stock);
  if (deal.listingId !== null) await followDeal(tx, deal.listingId, after, atMs);

  const people = { buyer: contract.buyerId, seller: contract.sellerId };
  const notices = noticesFor(before.deal, news, deal, atMs, quoted);
  if (before.deal.seq > 0)
    await closeDealNotices(
      tx,
      deal.id,
      notices.map((notice) => notice.key),
    );
  await addNotices(
    tx,
    {
      title: countedTitle(contract.goods.title, contract.quantity),
      dealId: deal.id,
      conversationId: deal.conversationId,
      people,
    },
    notices,
  );
  const known = needsOf(before.deal).map(({ kind }) => kind);
  for (const { kind, text } of needsOf(deal).filter((need) => !known.includes(need.kind)))
    await tellOperators(
      tx,
      { title: contract.goods.title, path: consolePathOf(deal.id) },
      `${deal.id}/${deal.seq}/${kind}`,
      text,
    );
}

async function append(tx: Db, before: StoredDeal, events: DealEvent[], origin: Origin): Promise<StoredDeal> {
  const { requestId = null } = origin;
  // A message or a rating changes nothing that a workflow acts on.
  const isUnheard =
    before.contract.isUnheard ||
    (requestId !== null && !['MESSAGE_SENT', 'RATED'].includes(events[0]?.event_type ?? ''));
  let after = { ...before, contract: { ...before.contract, isUnheard } };
  for (const event of events) {
    const earlier = after.deal;
    const deal = applyDealEvent(earlier, event);
    after = { ...after, events: [...after.events, event], deal };
    await writeEvent(tx, after, event, event === events[0] ? requestId : null);
    await enter(tx, deal, event.at, entryBetween(earlier, deal));
    await bookPayment(tx, event, deal);
  }
  await project(tx, before, after, origin);
  await issuePapers(tx, after, origin.atMs);
  return after;
}

/** Stores the contract and reserves its units. The caller holds the lock on the stock, and has seen that it is there. */
export async function strike(
  tx: Db,
  newDeal: NewDeal,
  units: NewReservation | null,
  opening: DealStep,
  origin: Origin,
): Promise<StoredDeal> {
  const contract = await writeContract(tx, newDeal);
  if (units) await insertReservation(tx, contract, units);
  const event = { ...opening, deal_id: contract.id, at: isoTime(origin.atMs) };
  return append(tx, { contract, events: [], deal: foldDeal(contract, []) }, [event], origin);
}

export type Stepped = StoredDeal & { refusal: Refusal | null };

/** Call it inside `withDeal`. A refused step stores nothing. */
export async function stepDeal(tx: Db, stored: StoredDeal, step: DealStep, origin: Origin): Promise<Stepped> {
  const decision = decide(stored.deal, stored.events, step, origin.atMs);
  if (decision.refusal) return { ...stored, refusal: decision.refusal };
  return { ...(await append(tx, stored, decision.events, origin)), refusal: null };
}

/** For news that reaches a deal past its own workflow. */
export async function markUnheard(tx: Db, stored: StoredDeal): Promise<StoredDeal> {
  await tx.update(deals).set({ isUnheard: true }).where(eq(deals.id, stored.deal.id));
  return { ...stored, contract: { ...stored.contract, isUnheard: true } };
}

/** Call it inside `withDeal`, when the deal's workflow reads it. */
export async function markHeard(tx: Db, stored: StoredDeal, atMs: number): Promise<StoredDeal> {
  const heard = { ...stored, contract: { ...stored.contract, isUnheard: false } };
  if (!stored.contract.isUnheard) return heard;
  await writeCopies(tx, heard);
  await project(tx, heard, heard, { atMs });
  return heard;
}
