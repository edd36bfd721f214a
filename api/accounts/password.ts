import { isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import { z } from 'zod';
import { findUser, type UserRow } from '../../db/accounts/access.ts';
import { MINUTE_MS } from '../../shared/time.ts';
import type { ApiContext } from '../context.ts';
import { spend, type Limit } from '../http/limits.ts';
import { Problem } from '../http/problem.ts';
import type { Call } from '../http/route.ts';
import { requireUser, type Caller } from './caller.ts';

export const emailField = z
  .string('is required')
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('must be an email address'));
export const typedPassword = z.string('is required').max(128, 'must be at most 128 characters');
export const newPassword = typedPassword.min(8, 'must be at least 8 characters');
export const tokenField = z
  .string('is required')
  .regex(/^[\w.-]{1,2000}$/, 'must be the token of a link, whole');
export const doneSchema = z.object({ status: z.boolean() });

export async function ownAccount({ db }: ApiContext, caller: Caller): Promise<UserRow> {
  const user = await findUser(db, 'id', requireUser(caller));
  if (!user || caller.isGuest)
    throw new Problem(403, 'A guest has no email or password. Sign up first; you keep everything.');
  return user;
}

const TRIES: Limit = {
  of: 'tries at the password in 15 minutes',
  windowMs: 15 * MINUTE_MS,
  max: { account: 10 },
};

/** For a step that a stolen session must not be enough for. Tries count by account, from wherever they come. */
export async function confirmPassword(
  { auth, db }: ApiContext,
  { caller, request }: Pick<Call, 'caller' | 'request'>,
  password: string,
  field = 'password',
): Promise<void> {
  await spend(db, TRIES, { account: requireUser(caller) });
  await auth.api
    .verifyPassword({ headers: fromNodeHeaders(request.headers), body: { password } })
    .catch((error: unknown) => {
      if (!isAPIError(error) || error.statusCode >= 500) throw error;
      throw new Problem(403, 'That is not your password.', [{ field, detail: 'is not your password' }]);
    });
}
