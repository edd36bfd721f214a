import { isAPIError } from 'better-auth/api';
import { z } from 'zod';
import { findUser, markVerified, rememberLink, revokeLinks, takeLink } from '../../db/accounts/access.ts';
import { changeAskedLetter, changedLetter, linkLetter, type Letter } from '../../shared/account/letters.ts';
import { HOUR_MS } from '../../shared/time.ts';
import type { ApiContext } from '../context.ts';
import { spend, type Limit } from '../http/limits.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Call, type Route } from '../http/route.ts';
import { minting, withCookies, type Minted } from './auth.ts';
import {
  confirmPassword,
  doneSchema,
  emailField,
  ownAccount,
  tokenField,
  typedPassword,
} from './password.ts';
import { allowLetter, send, sendSoon } from './post.ts';

const CHANGES: Limit = { of: 'changes of email an hour', windowMs: HOUR_MS, max: { account: 5 } };

async function letterFor(
  { db, site }: ApiContext,
  kind: 'verify' | 'change',
  { user, token }: Minted,
): Promise<Letter> {
  await rememberLink(db, kind, token, user.id);
  return linkLetter(kind, user.email, site.public_url, token);
}

/** No limit or outage fails a sign-up. The account's page offers another link. */
export async function welcome(
  context: ApiContext,
  { caller }: Pick<Call, 'caller'>,
  minted: Minted,
): Promise<void> {
  await allowLetter(context, 'verify', minted.user.email, caller)
    .then(async () => sendSoon(context, await letterFor(context, 'verify', minted)))
    .catch(() => {});
}

async function sendLink(
  context: ApiContext,
  { caller }: Pick<Call, 'caller'>,
  kind: 'verify' | 'change',
  to: string,
  mint: () => Promise<unknown>,
): Promise<void> {
  const failLetter = await allowLetter(context, kind, to, caller);
  const { minted } = await minting(mint);
  if (!minted) throw invalid('newEmail', 'has an account already');
  await send(context, await letterFor(context, kind, minted)).catch(failLetter);
}

async function followLink(context: ApiContext, token: string): Promise<'verified' | 'changed' | 'dead'> {
  const { db, auth } = context;
  const before = (await takeLink(db, 'verify', token)) ?? (await takeLink(db, 'change', token));
  if (!before) return 'dead';
  try {
    // With no session: a link works in any browser, and signs nobody in.
    await auth.api.verifyEmail({ query: { token } });
  } catch (error) {
    const isTakenSince = z.object({ cause: z.object({ code: z.literal('23505') }) }).safeParse(error).success;
    if (isTakenSince || (isAPIError(error) && error.statusCode < 500)) return 'dead';
    throw error;
  }
  await markVerified(db, before.id);
  const { email } = (await findUser(db, 'id', before.id)) ?? before;
  if (email === before.email) return 'verified';
  await revokeLinks(db, before.id);
  sendSoon(context, changedLetter(before.email, email));
  return 'changed';
}

export const emailRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/auth/send-verification-email',
      allowsSuspended: true,
      summary: 'Have another link sent that confirms your email',
      body: z.object({ email: emailField.optional().describe('Your own, if given') }),
      replies: { 200: doneSchema },
    },
    async (context, call) => {
      const { email, emailVerified } = await ownAccount(context, call.caller);
      if ((call.body.email ?? email) !== email) throw invalid('email', "is not your account's");
      if (emailVerified) throw new Problem(409, 'Your email is confirmed already.');
      await sendLink(context, call, 'verify', email, () =>
        withCookies(call, (options) =>
          context.auth.api.sendVerificationEmail({ ...options, body: { email } }),
        ),
      );
      return [200, { status: true }];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/change-email',
      summary: 'Have a link sent to a new address, which then becomes your email. The old one is told',
      body: z.object({ newEmail: emailField, password: typedPassword }),
      replies: { 200: doneSchema },
    },
    async (context, call) => {
      const { newEmail, password } = call.body;
      const { id, email } = await ownAccount(context, call.caller);
      await confirmPassword(context, call, password);
      if (newEmail === email) throw invalid('newEmail', 'is your email already');
      await sendLink(context, call, 'change', newEmail, async () => {
        await spend(context.db, CHANGES, { account: id });
        // A link that went to a mistyped address must not outlive the correction.
        await revokeLinks(context.db, id);
        await withCookies(call, (options) =>
          context.auth.api.changeEmail({ ...options, body: { newEmail } }),
        );
      });
      sendSoon(context, changeAskedLetter(email, newEmail));
      return [200, { status: true }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/auth/verify-email',
      summary: 'Confirm an email, or a change of it, with the token of its link',
      query: z.object({
        token: tokenField,
        callbackURL: z.string().optional().describe("With any, the reply leads to this site's account page"),
      }),
      replies: { 200: doneSchema, 303: doneSchema },
    },
    async (context, { query, request, response }) => {
      // Mail programs look a link over with HEAD, which must not use it up.
      if (request.method === 'HEAD') return [200, { status: false }];
      const outcome = await followLink(context, query.token);
      const status = outcome !== 'dead';
      if (query.callbackURL !== undefined) {
        response.location(`${context.site.public_url}/account?done=${outcome}`);
        return [303, { status }];
      }
      if (!status) throw invalid('token', 'has been used or has expired. Ask for a new link');
      return [200, { status }];
    },
  ),
];
