import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { Auth as BetterAuth, BetterAuthOptions } from 'better-auth';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { isAPIError } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import { fromNodeHeaders } from 'better-auth/node';
import { anonymous } from 'better-auth/plugins/anonymous';
import { bearer } from 'better-auth/plugins/bearer';
import { markVerified, shutOthersOut } from '../../db/accounts/access.ts';
import type { Db } from '../../db/database.ts';
import { notify } from '../../db/notices.ts';
import { transferOwnership } from '../../db/owners.ts';
import { accounts, sessions, users, verifications } from '../../db/schema/auth.ts';
import { sharedSecret } from '../../db/secrets.ts';
import { EMAIL_LINK_MS, RESET_LINK_MS } from '../../shared/account/letters.ts';
import { asSentence } from '../../shared/faults.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';
import { invalid, Problem, unavailable } from '../http/problem.ts';
import type { Call } from '../http/route.ts';

type Options = BetterAuthOptions & { plugins: [ReturnType<typeof anonymous>, ReturnType<typeof bearer>] };
export type Auth = BetterAuth<Options>;

export interface Minted {
  /** With the address that the link is for. */
  user: { id: string; email: string; isAnonymous?: boolean };
  token: string;
}

const mints = new AsyncLocalStorage<{ minted?: Minted }>();

/** Runs a better-auth call and hands over the token that it made. Sent from its callback, a failure would be swallowed. */
export async function minting<Reply>(call: () => Promise<Reply>): Promise<{ reply: Reply; minted?: Minted }> {
  const store = {};
  return { reply: await mints.run(store, call), ...store };
}

async function handOver({ user, token }: Minted): Promise<void> {
  const store = mints.getStore();
  // A guest's email is made up, and may be someone's.
  if (store && !user.isAnonymous) store.minted = { user, token };
}

export function tellOfPassword(db: Db, userId: string, text: string): Promise<void> {
  const about = { title: 'Your account', path: '/account' };
  return notify(db, userId, about, { key: randomUUID(), kind: 'account', text, ask: null });
}

/** Runs a better-auth call with the caller's cookies, and passes on the cookies that it sets. */
export async function withCookies<Reply>(
  { request, response }: Pick<Call, 'request' | 'response'>,
  call: (options: {
    headers: Headers;
    returnHeaders: true;
  }) => Promise<{ headers: Headers; response: Reply }>,
): Promise<Reply> {
  try {
    const result = await call({ headers: fromNodeHeaders(request.headers), returnHeaders: true });
    response.append('Set-Cookie', result.headers.getSetCookie());
    return result.response;
  } catch (error) {
    if (!isAPIError(error)) throw error;
    if (error.body?.code?.startsWith('USER_ALREADY_EXISTS'))
      throw invalid('email', 'has an account already; sign in instead');
    throw error.statusCode >= 500
      ? unavailable('The database')
      : new Problem(error.statusCode, asSentence(error.message));
  }
}

/** Only our own routes call it, so its HTTP handler, rate limiter and origin check are not in play. */
export async function createAuth(db: Db, publicUrl: string): Promise<Auth> {
  return betterAuth<Options>({
    baseURL: publicUrl,
    secret: await sharedSecret(db, 'auth'),
    database: drizzleAdapter(db, {
      provider: 'pg',
      usePlural: true,
      schema: { users, sessions, accounts, verifications },
    }),
    emailAndPassword: {
      enabled: true,
      sendResetPassword: handOver,
      resetPasswordTokenExpiresIn: RESET_LINK_MS / SECOND_MS,
      revokeSessionsOnPasswordReset: true,
      async onPasswordReset({ user }) {
        const { id } = user;
        // The route learns whose password it was.
        await handOver({ user, token: '' });
        await shutOthersOut(db, id);
        await markVerified(db, id);
        await tellOfPassword(
          db,
          id,
          'Your password was reset. Every device was signed out, and any agent keys were revoked.',
        );
      },
    },
    emailVerification: {
      sendVerificationEmail: handOver,
      sendOnSignUp: true,
      expiresIn: EMAIL_LINK_MS / SECOND_MS,
    },
    verification: { storeIdentifier: 'hashed' },
    user: {
      changeEmail: { enabled: true },
      additionalFields: {
        isOperator: { type: 'boolean', input: false, defaultValue: false },
        suspendedFor: { type: 'string', input: false, required: false },
      },
    },
    // A guest has no other way back to their deals.
    session: { expiresIn: (365 * DAY_MS) / SECOND_MS },
    advanced: {
      cookiePrefix: 'underbid',
      database: { generateId: () => randomUUID() },
      useSecureCookies: publicUrl.startsWith('https:'),
      ipAddress: { disableIpTracking: true },
    },
    // It would log emails and query values. Its errors reach our own handler.
    logger: { disabled: true },
    telemetry: { enabled: false },
    plugins: [
      anonymous({
        onLinkAccount: ({ anonymousUser, newUser }) =>
          transferOwnership(db, anonymousUser.user.id, newUser.user.id),
      }),
      bearer(),
    ],
  });
}
