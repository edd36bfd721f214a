import { isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import { MINUTE_MS } from '../../shared/time.ts';
import type { ApiContext } from '../context.ts';
import { spend } from '../http/limits.ts';
import { Problem } from '../http/problem.ts';
import type { Call } from '../http/route.ts';
import { requireUser } from './caller.ts';

const TRIES = {
  max: 10,
  windowMs: 15 * MINUTE_MS,
  refusal: 'Too many tries at the password. Wait 15 minutes.',
};

/** For a step that a stolen session must not be enough for. Tries count by account, from wherever they come. */
export async function confirmPassword(
  { auth, db }: ApiContext,
  { caller, request }: Pick<Call, 'caller' | 'request'>,
  password: string,
): Promise<void> {
  await spend(db, TRIES, `confirmations/${requireUser(caller)}`);
  await auth.api
    .verifyPassword({ headers: fromNodeHeaders(request.headers), body: { password } })
    .catch((error: unknown) => {
      if (!isAPIError(error) || error.statusCode >= 500) throw error;
      throw new Problem(403, 'That is not your password.', [
        { field: 'password', detail: 'is not your password' },
      ]);
    });
}
