import { and, eq, sql, type SQL } from 'drizzle-orm';
import { subjectPathOf } from '../../shared/moderation/paths.ts';
import { REPORT_REASON_NAMES } from '../../shared/moderation/reports.ts';
import type { Db } from '../database.ts';
import { notify } from '../notices.ts';
import { reports } from '../schema/moderation.ts';
import { callOperators } from './holds.ts';

export type ReportRow = typeof reports.$inferSelect;

const MAX_SHOWN = 20;

/** False when this person has one open about it already. */
export function fileReport(db: Db, report: Omit<ReportRow, 'isOpen' | 'createdAt'>): Promise<boolean> {
  const { id, subjectId, reason } = report;
  return db.transaction(async (tx) => {
    const added = await tx.insert(reports).values(report).onConflictDoNothing().returning();
    if (added.length === 0) return (await tx.$count(reports, eq(reports.id, id))) > 0;
    const text = `It has been reported. ${REPORT_REASON_NAMES[reason]}.`;
    await callOperators(
      tx,
      `reported/${subjectId}`,
      { title: 'A report', path: subjectPathOf(subjectId) },
      text,
    );
    return true;
  });
}

/** The oldest. */
export function openReports(db: Db, subjectId: string): Promise<ReportRow[]> {
  return db
    .select()
    .from(reports)
    .where(and(eq(reports.subjectId, subjectId), reports.isOpen))
    .orderBy(reports.createdAt)
    .limit(MAX_SHOWN);
}

/** Others' reports of a person's goods, shop and chats. */
export function reportsAbout(userId: string): SQL {
  return sql`reporter_id <> ${userId} and subject_id in (
    with listed as (select id from listings where owner_id = ${userId}), shop as (select id from shops where owner_id = ${userId})
    select id from listed union all select id from shop
    union all select id from items where shop_id in (select id from shop)
    union all select id from conversations where buyer_id = ${userId} or listing_id in (select id from listed))`;
}

/** Each reporter hears the outcome. */
export async function closeReports(tx: Db, which: SQL, outcome: string): Promise<void> {
  const closed = await tx
    .update(reports)
    .set({ isOpen: false })
    .where(sql`is_open and (${which})`)
    .returning();
  for (const { id, reporterId, title } of closed)
    await notify(
      tx,
      reporterId,
      { title, path: '/inbox' },
      { key: `report/${id}`, kind: 'account', text: `Thank you for your report. ${outcome}`, ask: null },
    );
}
