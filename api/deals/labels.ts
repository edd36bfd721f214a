import { z } from 'zod';
import { findLabel } from '../../db/courier.ts';
import { labelRun } from '../../shared/runs.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';
import { startOnce } from '../temporal.ts';

const WAIT_FOR_LABEL_MS = 8_000;

/** The rest of the spec of a route that answers with `labelOf`. */
export const LABEL_FILE = {
  method: 'get',
  download: { name: 'label.pdf', type: 'application/pdf' },
  replies: { 200: z.unknown().meta({ type: 'string', format: 'binary' }) },
} as const;

/** The label of a deal's parcel or of its return. The first request has a worker fetch it from the courier. */
export async function labelOf(
  { db, temporal, feed }: ApiContext,
  dealId: string,
  awb: string | null | undefined,
): Promise<Buffer> {
  if (!awb) throw new Problem(409, 'There is a label only while the courier is booked.');
  const find = (): Promise<Buffer | undefined> => findLabel(db, dealId, awb);
  const stored = await find();
  if (stored) return stored;
  await startOnce(temporal, labelRun(dealId, awb));
  const fetched = await feed.waitFor(dealId, find, Boolean, WAIT_FOR_LABEL_MS);
  if (fetched) return fetched;
  throw new Problem(
    503,
    'The courier has not sent the label yet. The booking stands. Try again in a moment.',
  );
}
