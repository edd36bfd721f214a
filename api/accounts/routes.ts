import { isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import { z } from 'zod';
import { textField } from '../../shared/fields.ts';
import { MINUTE_MS } from '../../shared/time.ts';
import { spend } from '../http/limits.ts';
import { invalid, Problem, unavailable } from '../http/problem.ts';
import { route, type Call, type Route } from '../http/route.ts';
import { refuseSuspended } from './caller.ts';

const PASSWORD_TRIES = { max: 10, windowMs: MINUTE_MS, refusal: 'Too many tries. Wait a minute.' };

const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  isAnonymous: z.boolean().nullish(),
  isOperator: z.boolean().optional(),
  suspendedFor: z.string().nullish().describe("The operator's reason, while the account is suspended"),
});
const signedInSchema = z.object({ token: z.string().nullable(), user: userSchema });
const email = z.string('is required').trim().toLowerCase().max(254).pipe(z.email('must be an email address'));
const password = z
  .string('is required')
  .min(8, 'must be at least 8 characters')
  .max(128, 'must be at most 128 characters');

/** Runs a better-auth call with the caller's cookies, and passes on the cookies that it sets. */
async function withCookies<Reply>(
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
      throw invalid('email', 'already has an account; sign in instead');
    throw error.statusCode >= 500
      ? unavailable('The database')
      : new Problem(error.statusCode, `${error.message}.`);
  }
}

export const accountRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/auth/sign-in/anonymous',
      summary: 'Become a guest',
      replies: { 200: signedInSchema },
    },
    async ({ auth }, call) => {
      if (call.caller.userId !== null) throw new Problem(409, 'You are already signed in.');
      return [200, await withCookies(call, (options) => auth.api.signInAnonymous(options))];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/sign-up/email',
      summary: 'Make an account. A guest keeps everything, and gets a new token',
      body: z.object({ email, password, name: textField(60, 0).default('') }),
      replies: { 200: signedInSchema },
    },
    async ({ auth }, call) => [
      200,
      await withCookies(call, (options) => auth.api.signUpEmail({ ...options, body: call.body })),
    ],
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/sign-in/email',
      summary: "Sign in. A guest's records move to the account",
      body: z.object({ email, password }),
      allowsSuspended: true,
      replies: { 200: signedInSchema },
    },
    async ({ auth, db }, call) => {
      // A guest's records would move to an account that is not suspended.
      if (call.caller.isGuest) refuseSuspended(call.caller);
      await spend(db, PASSWORD_TRIES, `passwords/${call.caller.address}`);
      return [
        200,
        await withCookies(call, (options) => auth.api.signInEmail({ ...options, body: call.body })),
      ];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/sign-out',
      summary: 'Sign out',
      allowsSuspended: true,
      replies: { 200: z.object({ success: z.boolean() }) },
    },
    async ({ auth }, call) => [200, await withCookies(call, (options) => auth.api.signOut(options))],
  ),

  route(
    {
      method: 'get',
      path: '/api/auth/get-session',
      summary: 'Who is signed in, or null. It also renews the year',
      replies: { 200: z.object({ user: userSchema }).nullable() },
    },
    async ({ auth }, call) => {
      const session = await withCookies(call, (options) => auth.api.getSession(options));
      return [200, session && { user: session.user }];
    },
  ),
];
