// The tight limit is on the person. Guests are free, so a network address has one too, sized for a crowd of 300:
// an office or a mobile network is one address.
import { addToCounters } from '../../db/counters.ts';
import type { Db } from '../../db/database.ts';
import { describeWait } from '../../shared/words.ts';
import type { Caller } from '../accounts/caller.ts';
import { overLimit, type Problem } from './problem.ts';

const WHOSE = {
  person: 'for one person',
  agents: "for one person's agent keys",
  strangers: 'for one network address with no sign-in',
  address: 'for one network address',
  account: 'for one account',
  accountAtAddress: 'for one account from one network address',
  knownBrowsers: "for one account's own browsers",
  recipient: 'to one email address',
  mailbox: 'to one mailbox',
};

export type Scope = keyof typeof WHOSE;

/** Who is counted in each scope. A scope with nobody, or with no maximum, is not counted. */
export type Holders = Partial<Record<Scope, string | null>>;

export interface Limit {
  /** Follows the number in a refusal: "photos a day". It also names the counts. */
  of: string;
  windowMs: number;
  max: Partial<Record<Scope, number>>;
  /** What else someone who is refused can do. */
  advice?: string;
}

export interface Share {
  key: string;
  scope: Scope;
  max: number;
}

export function holdersOf({ userId, address }: Pick<Caller, 'userId' | 'address'>): Holders {
  return { person: userId, address };
}

/** With `subjects`, such as items, each has counts of its own. */
export function sharesOf(limit: Pick<Limit, 'of' | 'max'>, holders: Holders, subjects = ['']): Share[] {
  return (Object.keys(WHOSE) as Scope[]).flatMap((scope) => {
    const [max, holder] = [limit.max[scope], holders[scope]];
    if (max === undefined || typeof holder !== 'string') return [];
    return subjects.map((subject) => ({ key: [limit.of, scope, holder, subject].join('/'), scope, max }));
  });
}

export function refusalOf(
  limit: Pick<Limit, 'of' | 'advice'>,
  { scope, max }: Share,
  waitMs: number,
): Problem {
  const passed = `That is over the limit of ${max.toLocaleString('en-IN')} ${limit.of} ${WHOSE[scope]}.`;
  const advice = limit.advice ? `, or ${limit.advice}` : '';
  return overLimit(`${passed} Try again in ${describeWait(waitMs)}${advice}.`, waitMs);
}

/**
 * Counts one use for every holder, or for none if any is at its limit: one person's refused tries cost their
 * neighbours nothing. Returns the function that gives the use back.
 */
export async function spend(
  db: Db,
  limit: Limit,
  holders: Holders,
  subjects?: string[],
): Promise<() => Promise<unknown>> {
  const shares = sharesOf(limit, holders, subjects);
  const keys = shares.map(({ key }) => key);
  const giveBack = (): Promise<unknown> => addToCounters(db, keys, -1, limit.windowMs);
  const counts = await addToCounters(db, keys, 1, limit.windowMs);
  const [longest] = shares
    .flatMap((share) =>
      counts
        .filter(({ key, count }) => key === share.key && count > share.max)
        .map(({ leftMs }) => ({ share, leftMs })),
    )
    .toSorted((one, other) => other.leftMs - one.leftMs);
  if (!longest) return giveBack;
  await giveBack();
  throw refusalOf(limit, longest.share, longest.leftMs);
}
