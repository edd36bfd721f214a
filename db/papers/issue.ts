import { createHash } from 'node:crypto';
import { and, desc, eq, sql } from 'drizzle-orm';
import { givenBackPaise } from '../../shared/deal/money.ts';
import { isoTime } from '../../shared/events.ts';
import { nextPaper } from '../../shared/papers/due.ts';
import type { Draft, Paper } from '../../shared/papers/paper.ts';
import { numberIn, seriesOf } from '../../shared/papers/series.ts';
import type { Db } from '../database.ts';
import { getAddress } from '../deals/particulars.ts';
import type { StoredDeal } from '../deals/read.ts';
import { papers } from '../schema/papers.ts';
import { papersOf } from './read.ts';

function markOf(sellerId: string): string {
  return createHash('sha256').update(sellerId).digest().readUInt32BE().toString(36).slice(-3).toUpperCase();
}

/** The number is one more than the last that is stored, so a transaction that fails leaves no gap. */
async function issue(tx: Db, draft: Draft, position: number, sellerId: string, atMs: number): Promise<Paper> {
  const [{ gstin }, series] = [draft.seller, seriesOf(draft, markOf(sellerId), atMs)];
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`underbid papers ${gstin}`}))`);
  const [last] = await tx
    .select()
    .from(papers)
    .where(and(eq(papers.gstin, gstin), eq(papers.series, series)))
    .orderBy(desc(papers.serial))
    .limit(1);
  const serial = (last?.serial ?? 0) + 1;
  // A step that waited out an outage must not be dated before the number ahead of it.
  const issuedAt = isoTime(Math.max(atMs, last ? Date.parse(last.paper.issuedAt) : 0));
  const paper = { ...draft, number: numberIn(series, serial), issuedAt };
  await tx.insert(papers).values({ dealId: draft.dealId, position, gstin, series, serial, paper });
  return paper;
}

/** Issues whatever papers a deal is owed, whatever the cause. Call it with the deal locked; repeating it issues nothing. */
export async function issuePapers(tx: Db, { contract, deal }: StoredDeal, atMs: number): Promise<void> {
  const { tax: seller, sellerId } = contract;
  if (!seller || sellerId === null || !deal.payment || deal.addressId === null) return;
  const address = await getAddress(tx, deal.addressId);
  const sale = {
    contract,
    seller,
    address,
    paymentId: deal.payment.id,
    givenBackPaise: givenBackPaise(deal),
  };
  const issued = await papersOf(tx, deal.id);
  for (let draft = nextPaper(sale, issued); draft; draft = nextPaper(sale, issued))
    issued.push(await issue(tx, draft, issued.length + 1, sellerId, atMs));
}
