import { findPayoutAccount, giveDetails, type PayoutAccountRow } from '../../db/payout-accounts.ts';
import {
  payoutAccountInputSchema,
  payoutAccountSchema,
  type PayoutAccount,
} from '../../shared/payout-account/schemas.ts';
import { ASK_FOR_ACCOUNT, describeStanding } from '../../shared/payout-account/words.ts';
import { payoutAccountRun } from '../../shared/runs.ts';
import { requireUser } from '../accounts/caller.ts';
import { confirmPassword } from '../accounts/password.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { signalWithStart, WAIT_MS } from '../temporal.ts';

/** Razorpay is called several times in turn. */
const ONBOARDING_WAIT_MS = 2 * WAIT_MS;

export function accountView(row: PayoutAccountRow | undefined): PayoutAccount {
  if (!row) return { status: 'NONE', text: ASK_FOR_ACCOUNT, payable_from: null, details: null };
  return {
    status: row.status,
    text: describeStanding(row),
    payable_from: row.status === 'COOLING' ? (row.coolsUntil?.toISOString() ?? null) : null,
    details: {
      legal_name: row.legalName,
      business_type: row.businessType,
      pan_last_four: row.panLastFour,
      account_last_four: row.accountLastFour,
      ifsc: row.ifsc,
    },
  };
}

export const payoutAccountRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/payout-account',
      summary: 'The bank account that your sales are paid into, and how it stands',
      replies: { 200: payoutAccountSchema },
    },
    async ({ db }, { caller }) => [
      200,
      accountView(await findPayoutAccount(db, 'ownerId', requireUser(caller))),
    ],
  ),

  route(
    {
      method: 'put',
      path: '/api/payout-account',
      summary: 'Give or change that account. 202 while Razorpay has yet to answer',
      body: payoutAccountInputSchema,
      replies: { 200: payoutAccountSchema, 202: payoutAccountSchema },
    },
    async (context, call) => {
      const { db, feed, temporal, now } = context;
      const userId = requireUser(call.caller);
      if (call.caller.isGuest)
        throw new Problem(
          403,
          'Being paid needs an account. Sign up with an email and a password first; you keep everything.',
        );
      const { password, ...details } = call.body;
      if (password) await confirmPassword(context, call, password);

      const read = (): Promise<PayoutAccountRow | undefined> => findPayoutAccount(db, 'ownerId', userId);
      const given = await giveDetails(db, userId, details, { mayReplace: Boolean(password), nowMs: now() });
      if (given === 'needs_password') throw invalid('password', 'is required to change your payout account');
      if (given === 'locked')
        throw new Problem(409, `It cannot be changed just now. ${accountView(await read()).text}`);

      // The details are kept, and if Temporal is down reconciliation starts the workflow.
      const waitMs = await signalWithStart(temporal, payoutAccountRun(given.id), 'carryOn').then(
        () => ONBOARDING_WAIT_MS,
        () => 0,
      );
      const view = accountView(await feed.waitFor(userId, read, (row) => row?.status !== 'PENDING', waitMs));
      return view.status === 'PENDING' ? [202, view] : [200, view];
    },
  ),
];
