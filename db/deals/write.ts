// The statements that store a deal's row and its stream. Only steps.ts calls them.
import { eq, sql } from 'drizzle-orm';
import { isOpen, type Deal } from '../../shared/deal/deal.ts';
import type { DealEvent } from '../../shared/deal/events.ts';
import { isPayoutDue, isSettled, payoutStatus } from '../../shared/deal/payout.ts';
import { STEPS } from '../../shared/deal/states.ts';
import { shipmentNews } from '../../shared/deal/summaries.ts';
import type { KeyedEvent } from '../../shared/events.ts';
import { needsOf } from '../../shared/operator/attention.ts';
import { wasShippedOnTime } from '../../shared/reputation/shipping.ts';
import { builtOnceToWrite, onlyRow, type Db, type Slots } from '../database.ts';
import { TELLING } from '../events.ts';
import { IS_LIVE } from '../live.ts';
import { dealEvents, deals } from '../schema/deals.ts';
import type { DealRow, StoredDeal } from './read.ts';

export type NewDeal = Omit<typeof deals.$inferInsert, 'status' | 'isOpen'>;

const ID = sql.placeholder('id');

const inserting = builtOnceToWrite(deals, (db, contract: Slots<NewDeal>) =>
  db
    .insert(deals)
    .values({ ...contract, status: 'DEAL_FOUND', isOpen: true, isLive: IS_LIVE })
    .returning(),
);
const copying = builtOnceToWrite(deals, (db, copies: Slots<Partial<DealRow>>) =>
  db.update(deals).set(copies).where(eq(deals.id, ID)).returning(TELLING),
);
const adding = builtOnceToWrite(deals, (db, copies: Slots<Partial<DealRow>>) => {
  const added = db.insert(dealEvents).values({
    dealId: ID,
    seq: sql.placeholder('seq'),
    requestId: sql.placeholder('requestId'),
    event: sql.placeholder('event'),
  });
  return db
    .with(db.$with('added', {}).as(added.getSQL()))
    .update(deals)
    .set(copies)
    .where(eq(deals.id, ID))
    .returning(TELLING);
});

/** What deals are found by. */
function copiesOf(stored: StoredDeal): Partial<DealRow> {
  const { contract, deal } = stored;
  return {
    status: deal.status,
    isOpen: isOpen(deal),
    dueAt: deal.dueAt === null || deal.needsOperator ? null : new Date(deal.dueAt),
    shipmentId: deal.shipment?.id ?? null,
    awb: (deal.problem?.returnBooking ?? deal.booking)?.awb ?? null,
    payoutStatus: payoutStatus(deal),
    isPayoutDue: isPayoutDue(deal),
    isSettled: isSettled(deal),
    starsFromBuyer: deal.stars.buyer ?? null,
    starsFromSeller: deal.stars.seller ?? null,
    wasShippedOnTime: wasShippedOnTime(stored),
    needsPerson: needsOf(deal).length > 0,
    isUnheard: contract.isUnheard,
  };
}

function readersOf({ contract: { buyerId, sellerId }, deal }: StoredDeal): (string | null)[] {
  return [deal.id, deal.shipment?.id ?? null, deal.conversationId, deal.listingId, buyerId, sellerId];
}

/** A deal's door and its shipment have sockets of their own, which carry their part of its story. */
function relaysOf(event: DealEvent, deal: Deal): Record<string, KeyedEvent[]> {
  const key = `${event.event_type}/${deal.id}/${deal.seq}`;
  const doorId = deal.conversationId ?? deal.negotiationId ?? deal.id;
  const parcelNews = shipmentNews(event, deal);
  return {
    ...(!STEPS[event.event_type].isQuiet && { [doorId]: [{ key, event }] }),
    ...(parcelNews && deal.shipment && { [deal.shipment.id]: [{ key, event: parcelNews }] }),
  };
}

export async function writeContract(tx: Db, contract: NewDeal): Promise<DealRow> {
  return onlyRow(await inserting(tx, contract));
}

export async function writeCopies(tx: Db, stored: StoredDeal): Promise<void> {
  await copying(tx, copiesOf(stored), { id: stored.deal.id, batches: {}, wakes: readersOf(stored) });
}

/** `after` is the deal with this event applied. */
export async function writeEvent(
  tx: Db,
  after: StoredDeal,
  event: DealEvent,
  requestId: string | null,
): Promise<void> {
  const { id, seq } = after.deal;
  const told = { batches: relaysOf(event, after.deal), wakes: readersOf(after) };
  await adding(tx, copiesOf(after), { id, seq, requestId, event, ...told });
}
