// Wrong passwords count against the account that is guessed at. That would let anyone keep its owner out, so a browser
// that has shown the password, or followed a reset link, is counted apart from all others.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { parseCookies } from 'better-auth/cookies';
import { passwordHashOf } from '../../db/accounts/access.ts';
import { hashOfEmail } from '../../db/operator/operators.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../shared/time.ts';
import type { ApiContext } from '../context.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { Problem } from '../http/problem.ts';
import type { Call } from '../http/route.ts';

const COOKIE = 'underbid.known_browser';

const WRONG_PASSWORDS: Limit = {
  of: 'wrong passwords an hour',
  windowMs: HOUR_MS,
  max: { accountAtAddress: 10, knownBrowsers: 10, account: 50, address: 900 },
  advice: 'reset your password',
};

/** Right or wrong, each costs a slow hash. */
export async function allowPassword(
  { db, rateLimitPerMinute }: ApiContext,
  { caller }: Pick<Call, 'caller'>,
): Promise<void> {
  const max = { address: 5 * rateLimitPerMinute };
  await spend(db, { of: 'sign-ups and sign-ins a minute', windowMs: MINUTE_MS, max }, holdersOf(caller));
}

/** Keyed by the password's salted hash, so a new password forgets every browser. */
async function markOf({ db }: ApiContext, email: string): Promise<string | undefined> {
  const hash = await passwordHashOf(db, email);
  return hash ? createHmac('sha256', hash).update(COOKIE).digest('hex') : undefined;
}

export async function rememberBrowser(
  context: ApiContext,
  { response }: Pick<Call, 'response'>,
  email: string,
): Promise<void> {
  response.cookie(COOKIE, await markOf(context, email), {
    path: '/api/auth/sign-in/email',
    maxAge: 365 * DAY_MS,
    httpOnly: true,
    sameSite: 'strict',
    secure: context.site.public_url.startsWith('https:'),
  });
}

/** A try is counted before it is judged, so that many at once gain nothing, and given back unless it was wrong. */
export async function limitGuesses<Reply>(
  context: ApiContext,
  { caller: { address }, request }: Pick<Call, 'caller' | 'request'>,
  email: string,
  signIn: () => Promise<Reply>,
): Promise<Reply> {
  const shown = Buffer.from(parseCookies(request.headers.cookie ?? '').get(COOKIE) ?? '');
  const mark = await markOf(context, email);
  const isKnown = shown.length === mark?.length && timingSafeEqual(shown, Buffer.from(mark));
  const account = hashOfEmail(email);
  const giveBack = await spend(
    context.db,
    WRONG_PASSWORDS,
    isKnown
      ? { knownBrowsers: hashOfEmail(`${email} ${mark}`) }
      : { accountAtAddress: `${account}/${address}`, account, address },
  );
  const reply = await signIn().catch(async (error: unknown) => {
    if (!(error instanceof Problem && error.status === 401)) await giveBack();
    throw error;
  });
  await giveBack();
  return reply;
}
