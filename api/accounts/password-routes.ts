import { z } from 'zod';
import { revokeLinks, sessionsOf, shutOthersOut } from '../../db/accounts/access.ts';
import { announceChange } from '../../db/events.ts';
import { linkLetter } from '../../shared/account/letters.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { minting, tellOfPassword, withCookies } from './auth.ts';
import { confirmPassword, doneSchema, emailField, newPassword, ownAccount } from './password.ts';
import { tokenField, typedPassword } from './password.ts';
import { allowLetter, sendSoon } from './post.ts';
import { signedInSchema } from './routes.ts';
import { rememberBrowser } from './sign-in-limits.ts';

export const passwordRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/auth/request-password-reset',
      allowsSuspended: true,
      summary: 'Have a reset link sent. The reply is the same whether or not the email has an account',
      body: z.object({ email: emailField }),
      replies: { 200: doneSchema },
    },
    async (context, { body, caller, response }) => {
      const { auth, mailer, site, log } = context;
      const failLetter = await allowLetter(context, 'reset', body.email, caller);
      await mailer?.verify().catch(failLetter);
      // Nothing looks for the account until the reply has gone.
      response.once('close', () => {
        minting(() => auth.api.requestPasswordReset({ body })).then(
          ({ minted }) =>
            minted && sendSoon(context, linkLetter('reset', body.email, site.public_url, minted.token)),
          () => log.warn('could not make a reset link'),
        );
      });
      return [200, { status: true }];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/reset-password',
      allowsSuspended: true,
      summary: 'Set a password with the token of a reset link. Every session and agent key ends',
      body: z.object({ token: tokenField, newPassword }),
      replies: { 200: doneSchema },
    },
    async (context, call) => {
      const { reply, minted } = await minting(() =>
        withCookies(call, (options) => context.auth.api.resetPassword({ ...options, body: call.body })),
      ).catch((error: unknown) => {
        const isDead = error instanceof Problem && error.status === 400;
        throw isDead ? invalid('token', 'has been used or has expired. Ask for a new link') : error;
      });
      if (minted) await rememberBrowser(context, call, minted.user.email);
      return [200, reply];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/change-password',
      allowsSuspended: true,
      summary: 'Change your password',
      body: z.object({
        currentPassword: typedPassword,
        newPassword,
        revokeOtherSessions: z
          .boolean('must be true or false')
          .optional()
          .describe('Other sessions end unless it is false. With true, this one is replaced too, by `token`'),
      }),
      replies: { 200: signedInSchema },
    },
    async (context, call) => {
      const { auth, db } = context;
      const { body } = call;
      const { id, email } = await ownAccount(context, call.caller);
      await confirmPassword(context, call, body.currentPassword, 'currentPassword');
      const changed = await withCookies(call, (options) => auth.api.changePassword({ ...options, body }));
      if (body.revokeOtherSessions === undefined)
        await withCookies(call, (options) => auth.api.revokeOtherSessions(options));
      await rememberBrowser(context, call, email);
      await revokeLinks(db, id);
      await announceChange(db, sessionsOf(id));
      await tellOfPassword(db, id, 'Your password was changed. If it was not you, reset it now.');
      return [200, changed];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/revoke-sessions',
      allowsSuspended: true,
      summary: 'Sign out everywhere, here too, and revoke every agent key',
      replies: { 200: doneSchema },
    },
    async (context, call) => {
      const { id } = await ownAccount(context, call.caller);
      const done = await withCookies(call, (options) => context.auth.api.revokeSessions(options));
      await shutOthersOut(context.db, id);
      return [200, done];
    },
  ),
];
