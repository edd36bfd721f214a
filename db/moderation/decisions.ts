// What the operator decides about a listing, an item, a shop or a chat. Each decision is one transaction.
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { newsForBuyer } from '../../shared/conversation/notices.ts';
import { subjectPathOf } from '../../shared/moderation/paths.ts';
import type { Decision } from '../../shared/moderation/schemas.ts';
import { tellOfChat } from '../conversations.ts';
import type { Db } from '../database.ts';
import { announceChange } from '../events.ts';
import type { ItemRow } from '../items.ts';
import { tellOfShowing } from '../listing-news.ts';
import { updateListing, type ListingRow } from '../listings.ts';
import { isAudited, writeAudit } from '../operator/audit-log.ts';
import { conversations, listings } from '../schema/listings.ts';
import { itemTakedowns } from '../schema/moderation.ts';
import { items, shops } from '../schema/shops.ts';
import { COVERS_ITEM, PRODUCT_NAME } from './bars.ts';
import { callOffUnpaid, cautionPaidBuyers, type Outcome, type Ruled } from './deals.ts';
import { tellSeller } from './holds.ts';
import { closeReports, openReports } from './reports.ts';
import { decisionsFor, doubtsKeyOf, findSubject, variantsSql, type SoldSubject } from './subjects.ts';

type OnGoods = Exclude<Decision, 'dismiss'>;

const WORDS: Record<Decision, { done: string; told: string; refused: string }> = {
  take_down: {
    done: 'Took down',
    told: 'The operator took it down.',
    refused: 'It is down already, or is not something that is on show.',
  },
  put_back: {
    done: 'Put back',
    told: 'The operator has put it back.',
    refused: 'It has not been taken down.',
  },
  approve: {
    done: 'Approved',
    told: 'The operator has approved its words.',
    refused: 'It is not waiting for approval.',
  },
  dismiss: {
    done: 'Dismissed the reports',
    told: 'The operator looked into it, and has closed it.',
    refused: 'It has no open report.',
  },
};

async function changeItem(tx: Db, item: ItemRow, action: OnGoods, { id, reason }: Ruled): Promise<void> {
  const { shopId, doubts } = item;
  if (action === 'put_back')
    await tx
      .delete(itemTakedowns)
      .where(sql`exists (select from items where items.id = ${item.id} and ${COVERS_ITEM})`);
  else if (action === 'take_down')
    await tx.execute(sql`insert into ${itemTakedowns} (id, shop_id, item_ids, item_keys, product_name, reason)
      select ${id}::uuid, ${shopId}::uuid, array_agg(id), array_agg(key), min(${PRODUCT_NAME}), ${reason}::text from items where ${variantsSql(item)}`);
  else {
    await tx
      .update(items)
      .set({ doubts: null })
      .where(and(eq(items.shopId, shopId), eq(items.doubts, doubts ?? [])));
    // A preview made before this would bring the doubts back.
    await tx
      .update(shops)
      .set({ revision: sql`revision + 1` })
      .where(eq(shops.id, shopId));
  }
}

async function warnBuyers(tx: Db, listing: ListingRow, key: string): Promise<void> {
  const text = 'The operator took this listing down. Pay nothing for it outside Underbid.';
  for (const conversation of await tx
    .select()
    .from(conversations)
    .where(eq(conversations.listingId, listing.id)))
    await tellOfChat(tx, { conversation, listing }, [newsForBuyer(`${conversation.id}/${key}`, text)]);
}

async function change(tx: Db, subject: SoldSubject, action: OnGoods, ruled: Ruled): Promise<void> {
  const changes =
    action === 'approve' ? { doubts: null } : { takenDownFor: action === 'take_down' ? ruled.reason : null };
  if (subject.kind === 'item') return changeItem(tx, subject.item, action, ruled);
  if (subject.kind === 'shop') {
    await tx.update(shops).set(changes).where(eq(shops.id, subject.id));
    return;
  }
  await updateListing(tx, subject.id, changes);
  await tellOfShowing(tx, subject.listing, { key: ruled.id, atMs: ruled.atMs });
  if (action === 'take_down') await warnBuyers(tx, subject.listing, ruled.id);
}

/** The reports that taking it down answers. */
function reportsOn(subject: SoldSubject): SQL {
  if (subject.kind === 'item')
    return sql`subject_id in (select id from items where ${variantsSql(subject.item)})`;
  const parts =
    subject.kind === 'shop'
      ? sql`select id from items where shop_id = ${subject.id}`
      : sql`select id from conversations where listing_id = ${subject.id} and buyer_id = reporter_id`;
  return sql`subject_id = ${subject.id} or subject_id in (${parts})`;
}

/** Takes the lock that its seller's own edits take. True while a catalogue is being imported into its shop. */
async function lock(tx: Db, id: string): Promise<boolean> {
  await tx.execute(sql`select from ${listings} where id = ${id} for update`);
  const [shop] = await tx
    .select()
    .from(shops)
    .where(sql`id = ${id} or id in (select shop_id from items where items.id = ${id})`)
    .for('no key update');
  return Boolean(shop?.importingId);
}

export function decideOn(
  db: Db,
  subjectId: string,
  action: Decision,
  doubtsKey: string | null,
  ruled: Ruled,
): Promise<Outcome> {
  const { id, operatorId, reason } = ruled;
  const { done, told, refused } = WORDS[action];
  const news = `${told} The reason: “${reason}”`;
  return db.transaction(async (tx) => {
    const isImporting = await lock(tx, subjectId);
    if (await isAudited(tx, id)) return { calledOff: [] };
    const subject = await findSubject(tx, subjectId);
    const isReported = (await openReports(tx, subjectId)).length > 0;
    if (!subject || !decisionsFor(subject, isReported).includes(action)) return { refusal: refused };
    if (action === 'approve' && doubtsKey !== doubtsKeyOf(subject))
      return { refusal: 'Those are not the words that wait. Read them again.' };
    if (action === 'approve' && subject.kind === 'item' && isImporting)
      return { refusal: 'Its shop is importing a file. Try again when that is done.' };

    await writeAudit(tx, {
      id,
      operatorId,
      reason,
      action: done,
      subject: subject.title,
      path: subjectPathOf(subjectId),
    });
    if (action === 'dismiss' || !('bars' in subject)) {
      await closeReports(tx, sql`subject_id = ${subjectId}`, news);
      return { calledOff: [] };
    }
    await change(tx, subject, action, ruled);
    await tellSeller(tx, subject, news);
    await announceChange(tx, subjectId);
    if (action !== 'take_down') return { calledOff: [] };
    await closeReports(tx, reportsOn(subject), news);
    const calledOff = await callOffUnpaid(tx, subject.deals, () => reason, ruled);
    await cautionPaidBuyers(tx, subject.deals, subject.kind, ruled);
    return { calledOff };
  });
}
