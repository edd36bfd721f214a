import { findNegotiation, type NegotiationRow } from '../../db/negotiations.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound } from '../http/problem.ts';

export async function ownNegotiation(
  { db }: ApiContext,
  caller: Caller,
  id: string,
): Promise<NegotiationRow> {
  const row = await findNegotiation(db, id);
  if (!row || (row.ownerId !== null && row.ownerId !== caller.userId)) throw notFound('negotiation');
  return row;
}
