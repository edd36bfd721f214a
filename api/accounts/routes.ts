import { z } from 'zod';
import { sessionsOf } from '../../db/accounts/access.ts';
import { announceChange } from '../../db/events.ts';
import { textField } from '../../shared/fields.ts';
import { Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { minting, withCookies } from './auth.ts';
import { refuseSuspended } from './caller.ts';
import { welcome } from './email-routes.ts';
import { emailField as email, newPassword as password } from './password.ts';
import { allowPassword, limitGuesses, rememberBrowser } from './sign-in-limits.ts';

const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  emailVerified: z.boolean(),
  isAnonymous: z.boolean().nullish(),
  isOperator: z.boolean().optional(),
  suspendedFor: z.string().nullish().describe("The operator's reason, while the account is suspended"),
});
export const signedInSchema = z.object({ token: z.string().nullable(), user: userSchema });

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
    async (context, call) => {
      await allowPassword(context, call);
      const { reply, minted } = await minting(() =>
        withCookies(call, (options) => context.auth.api.signUpEmail({ ...options, body: call.body })),
      );
      if (minted) await welcome(context, call, minted);
      await rememberBrowser(context, call, call.body.email);
      return [200, reply];
    },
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
    async (context, call) => {
      // A guest's records would move to an account that is not suspended.
      if (call.caller.isGuest) refuseSuspended(call.caller);
      await allowPassword(context, call);
      const reply = await limitGuesses(context, call, call.body.email, () =>
        withCookies(call, (options) => context.auth.api.signInEmail({ ...options, body: call.body })),
      );
      await rememberBrowser(context, call, call.body.email);
      return [200, reply];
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
    async ({ auth, db }, call) => {
      const reply = await withCookies(call, (options) => auth.api.signOut(options));
      if (call.caller.userId !== null) await announceChange(db, sessionsOf(call.caller.userId));
      return [200, reply];
    },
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
      // Clearing a dead cookie would also clear the new one, if a sign-in has overtaken this read.
      if (!session) call.response.removeHeader('Set-Cookie');
      return [200, session && { user: session.user }];
    },
  ),
];
