import type { SQL } from 'drizzle-orm';
import { findUser, type UserRow } from '../../db/accounts/access.ts';
import { messagesOf } from '../../db/conversations.ts';
import { readEvents } from '../../db/events.ts';
import type { Db } from '../../db/database.ts';
import { listListings } from '../../db/listings.ts';
import { dealsOfPerson, paidAndOpen } from '../../db/moderation/deals.ts';
import { openReports } from '../../db/moderation/reports.ts';
import {
  barOf,
  decisionsFor,
  doubtsKeyOf,
  findSubject,
  subjectsInNeed,
  type Subject,
} from '../../db/moderation/subjects.ts';
import { findShopOf } from '../../db/shops.ts';
import { chatLines } from '../../shared/conversation/lines.ts';
import type { ConversationEvent } from '../../shared/conversation/state.ts';
import { photoView } from '../../shared/listing/photos.ts';
import { describeDoubts } from '../../shared/moderation/doubts.ts';
import type { Account, FirstPage, Person, SubjectView } from '../../shared/moderation/schemas.ts';
import { passagesOf } from '../../shared/moderation/screen.ts';
import { toRupees, toRupeesOrNull } from '../../shared/money.ts';
import { caseCard } from '../../shared/operator/case.ts';
import type { CaseCard } from '../../shared/operator/schemas.ts';
import { lowestPrice } from '../../shared/shop/item.ts';
import type { ApiContext } from '../context.ts';

const SHOWN = { subjects: 20, listings: 50 };

export function personView({ id, email, isAnonymous, isOperator, suspendedFor }: UserRow): Person {
  return {
    user_id: id,
    email: isAnonymous ? null : email,
    is_operator: isOperator,
    suspended_for: suspendedFor,
  };
}

async function personOf(db: Db, id: string | null | undefined): Promise<Person | null> {
  const user = id ? await findUser(db, 'id', id) : undefined;
  return user ? personView(user) : null;
}

async function paidDeals({ db, now }: ApiContext, which: SQL): Promise<CaseCard[]> {
  return (await paidAndOpen(db, which)).map((stored) => caseCard(stored, now()));
}

export async function accountView(context: ApiContext, user: UserRow): Promise<Account> {
  const shop = await findShopOf(context.db, user.id);
  const listings = await listListings(context.db, user.id, undefined, SHOWN.listings);
  const goods = [
    ...(shop ? [{ ...shop, kind: 'shop' as const, title: shop.settings.name }] : []),
    ...listings.flatMap((row) =>
      row.publishedAt || row.takenDownFor
        ? { ...row, kind: 'listing' as const, title: row.draft.details.title }
        : [],
    ),
  ];
  return {
    ...personView(user),
    goods: goods.map(({ id, kind, title, bars }) => ({
      subject_id: id,
      kind,
      title,
      is_barred: bars.length > 0,
    })),
    paid_deals: await paidDeals(context, dealsOfPerson(user.id)),
  };
}

/** A brand, a tag or a defect is mostly in the title or the description too. */
function withoutRepeats(passages: string[]): string[] {
  const padded = passages.map(
    (passage) =>
      ` ${passage
        .toLowerCase()
        .replaceAll(/[\s.,;:]+/g, ' ')
        .trim()} `,
  );
  return passages.filter(
    (_, place) => !padded.slice(0, place).some((earlier) => earlier.includes(padded[place] ?? '')),
  );
}

async function particularsOf(db: Db, subject: Subject, nowMs: number): Promise<Partial<SubjectView>> {
  switch (subject.kind) {
    case 'listing':
      return {
        price: toRupeesOrNull(subject.listing.draft.details.asking_price),
        pictures: subject.listing.photoIds.map((id) => photoView(id).url),
      };
    case 'item':
      return {
        parent_id: subject.item.shopId,
        price: toRupees(lowestPrice(subject.item, nowMs)),
        pictures: [subject.item.looks?.image_url ?? []].flat(),
      };
    case 'chat': {
      const lines = chatLines(
        await readEvents<ConversationEvent>(db, subject.id),
        await messagesOf(db, subject.id),
        'seller',
        true,
      );
      return {
        parent_id: subject.listing.id,
        seller: await personOf(db, subject.listing.ownerId),
        buyer: await personOf(db, subject.conversation.buyerId),
        messages: lines.flatMap(({ seq, at, author, text }) =>
          author === 'notice' ? [] : { seq, at, author, text },
        ),
      };
    }
    default:
      return {};
  }
}

export async function subjectView(context: ApiContext, subject: Subject): Promise<SubjectView> {
  const { db } = context;
  const goods = 'bars' in subject ? subject : undefined;
  const reports: SubjectView['reports'] = [];
  for (const { id, createdAt, reporterId, reason, words } of await openReports(db, subject.id)) {
    const by = await personOf(db, reporterId);
    if (by) reports.push({ report_id: id, at: createdAt.toISOString(), by, reason, words });
  }
  // A chat is private, unless one of its parties has asked for it to be read.
  const particulars = await particularsOf(db, subject, context.now());
  return {
    subject_id: subject.id,
    kind: subject.kind,
    title: subject.title,
    parent_id: null,
    passages: goods ? withoutRepeats(passagesOf(goods.wording)) : [],
    price: null,
    pictures: [],
    taken_down_for: barOf(subject, 'taken_down')?.detail ?? null,
    doubts: describeDoubts(barOf(subject, 'held')?.detail ?? []),
    doubts_key: doubtsKeyOf(subject),
    seller: await personOf(db, goods?.ownerId),
    buyer: null,
    reports,
    paid_deals: goods ? await paidDeals(context, goods.deals) : [],
    decisions: decisionsFor(subject, reports.length > 0),
    ...particulars,
    messages: (reports.length > 0 && particulars.messages) || [],
  };
}

export async function waitingSubjects(
  context: ApiContext,
): Promise<Pick<FirstPage, 'subjects' | 'more_subjects'>> {
  const { ids, total } = await subjectsInNeed(context.db, SHOWN.subjects);
  const subjects: SubjectView[] = [];
  for (const id of ids) {
    const subject = await findSubject(context.db, id);
    if (subject) subjects.push(await subjectView(context, subject));
  }
  return { subjects, more_subjects: total - ids.length };
}
