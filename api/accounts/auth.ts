import { randomUUID } from 'node:crypto';
import { betterAuth, type Auth as BetterAuth, type BetterAuthOptions } from 'better-auth';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { anonymous, bearer } from 'better-auth/plugins';
import type { Db } from '../../db/database.ts';
import { transferOwnership } from '../../db/owners.ts';
import { accounts, sessions, users, verifications } from '../../db/schema/auth.ts';
import { sharedSecret } from '../../db/secrets.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';

type Options = BetterAuthOptions & { plugins: [ReturnType<typeof anonymous>, ReturnType<typeof bearer>] };
export type Auth = BetterAuth<Options>;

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
    emailAndPassword: { enabled: true },
    user: {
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
