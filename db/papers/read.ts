import { eq } from 'drizzle-orm';
import type { Paper } from '../../shared/papers/paper.ts';
import type { Db } from '../database.ts';
import { papers } from '../schema/papers.ts';

/** Oldest first. */
export async function papersOf(db: Db, dealId: string): Promise<Paper[]> {
  const rows = await db.select().from(papers).where(eq(papers.dealId, dealId)).orderBy(papers.position);
  return rows.map(({ paper }) => paper);
}
