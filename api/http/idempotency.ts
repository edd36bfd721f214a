import { createHash, createHmac, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../../db/database.ts';
import { endLease, findRequest, leaseRequest } from '../../db/requests.ts';
import { seal, unseal } from '../../db/sealing.ts';
import type { Caller } from '../accounts/caller.ts';
import { invalid, Problem } from './problem.ts';

export interface Answer {
  status: number;
  body: unknown;
  cookies: string[];
}

const HEADER = 'Idempotency-Key';
/** Longer than any request waits for Temporal. After it, the process that had the request is taken to be dead. */
const LEASE_MS = 15_000;
const LOOK_EVERY_MS = 100;
/** Callers with no sign-in are told apart only by their address, which others may share. */
const MIN_LENGTH_WITHOUT_SIGN_IN = 16;

/**
 * Does a request once for each key, and gives every repeat the first answer. An outage or a limit is no answer, so
 * the repeat runs again, under the same `requestId`: whatever the first try made is then found and not made twice.
 */
export async function answerOnce(
  db: Db,
  { key, caller, request }: { key: string | undefined; caller: Caller; request: unknown },
  work: (requestId: string) => Promise<Answer>,
): Promise<Answer> {
  if (key === undefined) return work(randomUUID());
  const minLength = caller.userId === null ? MIN_LENGTH_WITHOUT_SIGN_IN : 1;
  if (key.length < minLength || key.length > 255)
    throw invalid(HEADER, `must have ${minLength} to 255 characters, such as a random UUID`);

  // An answer can hold a token or an agent key, so it is stored under a key that only its caller can give.
  const secret = createHash('sha256')
    .update(JSON.stringify([caller.userId ?? caller.address, key]))
    .digest();
  const digest = (value: unknown): string =>
    createHmac('sha256', secret).update(JSON.stringify(value)).digest('hex');
  const [keyHash, fingerprint] = [digest('key'), digest(request)];
  for (;;) {
    const leased = await leaseRequest(db, keyHash, fingerprint, LEASE_MS);
    if (leased) {
      const answer = await work(leased.id).catch(async (error: unknown) => {
        if (error instanceof Problem && error.status < 500 && error.status !== 429)
          return { status: error.status, body: error.toJSON(), cookies: [] };
        await endLease(db, keyHash, null).catch(() => {});
        throw error;
      });
      await endLease(db, keyHash, seal(answer, secret));
      return answer;
    }
    const earlier = await findRequest(db, keyHash);
    if (earlier && earlier.fingerprint !== fingerprint) throw invalid(HEADER, 'was used for another request');
    if (earlier?.sealedAnswer) return unseal(earlier.sealedAnswer, secret) as Answer;
    await sleep(LOOK_EVERY_MS);
  }
}
