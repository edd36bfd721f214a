// The details are read from the row and go straight to Razorpay. Nothing that these return or throw holds them.
import { ApplicationFailure } from '@temporalio/common';
import type { Db } from '../../db/database.ts';
import {
  findPayoutAccount,
  NO_LINK,
  readUnsentDetails,
  recordStanding,
  saveLink,
  type PayoutAccountRow,
  type UnsentDetails,
} from '../../db/payout-accounts.ts';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { COOLING_MS, standingOf, type AccountStatus } from '../../shared/payout-account/standing.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';
import { requireTimeForOneCall } from '../attempt-time.ts';
import {
  paysInto,
  type LinkedAccount,
  type LinkedAccountsClient,
  type RouteProduct,
} from './linked-accounts.ts';

export interface AccountProgress {
  revision: number;
  status: AccountStatus;
  coolsUntilMs: number | null;
}

/** Does nothing once the details of this revision have been taken, refused or replaced. */
type Step = (id: string, revision: number, nowMs: number) => Promise<void>;

export interface OnboardingActivities {
  /** Null once the account is gone. Details that Razorpay has not taken in a week are dropped here. */
  readPayoutAccount(id: string, nowMs: number): Promise<AccountProgress | null>;
  askHowAccountStands(id: string, nowMs: number): Promise<void>;
  saveLinkedAccount: Step;
  saveStakeholder: Step;
  requestRoute: Step;
  saveBankAccount: Step;
}

const KEEP_DETAILS_MS = 7 * DAY_MS;
const EMAIL_TAKEN = /email already exists for account - (?:acc_)?(\w+)/i;
const NO_SUCH_ACCOUNT = /does not exist/i;
const ROUTE_IS_OFF = /requested URL was not found/i;

function refusalIn(error: unknown): string {
  if (error instanceof ApplicationFailure && error.type === PROVIDER_REFUSED) return error.message;
  throw error;
}

/** Anyone can sign up with any address, so the address alone proves nothing. With the claim in it, it does. */
function claimedEmail(email: string, claim: string): string {
  const at = email.lastIndexOf('@');
  return `${email.slice(0, Math.min(at, 51))}+${claim.slice(-12)}${email.slice(at)}`;
}

/** Razorpay's words can repeat a value. A PAN, a GSTIN and a number all hold a run of digits. */
const withoutValues = (words: string): string => words.replace(/\S*(\d{4}|@)\S*/g, '…').replace(/\.?$/, '.');

export function onboardingActivities(db: Db, razorpay: LinkedAccountsClient): OnboardingActivities {
  function record(row: PayoutAccountRow, product: RouteProduct, nowMs: number): Promise<void> {
    return recordStanding(db, row, standingOf(product, nowMs < (row.coolsUntil?.getTime() ?? 0)));
  }

  function step(work: (row: PayoutAccountRow, details: UnsentDetails, nowMs: number) => Promise<void>): Step {
    return async (id, revision, nowMs) => {
      const row = await findPayoutAccount(db, 'id', id);
      const details = row?.revision === revision && (await readUnsentDetails(db, row));
      if (!row || !details) return;
      requireTimeForOneCall();
      await work(row, details, nowMs).catch(async (error: unknown) => {
        const refusal = refusalIn(error);
        if (ROUTE_IS_OFF.test(refusal))
          throw ApplicationFailure.retryable('Route is not switched on for these keys', PROVIDER_UNAVAILABLE);
        await recordStanding(db, row, {
          status: 'REFUSED',
          reason: `Razorpay said: ${withoutValues(refusal)}`,
        });
      });
    };
  }

  /** A reused email names the account that has it, which is how one whose reply was lost is found. */
  async function createOrFind({ claim }: PayoutAccountRow, details: UnsentDetails): Promise<LinkedAccount> {
    const email = claimedEmail(details.email, claim);
    return razorpay.create(email, details).catch(async (error: unknown) => {
      const [, id] = EMAIL_TAKEN.exec(refusalIn(error)) ?? [];
      const named = id === undefined ? undefined : await razorpay.fetch(`acc_${id}`);
      if (named?.email.toLowerCase() !== email) throw error;
      requireTimeForOneCall();
      return razorpay.update(named.id, details);
    });
  }

  return {
    async readPayoutAccount(id, nowMs) {
      const row = await findPayoutAccount(db, 'id', id);
      if (!row) return null;
      const isStale = row.status === 'PENDING' && nowMs > row.givenAt.getTime() + KEEP_DETAILS_MS;
      if (isStale)
        await recordStanding(db, row, {
          status: 'REFUSED',
          reason: 'Razorpay did not take them within a week.',
        });
      return { revision: row.revision, status: row.status, coolsUntilMs: row.coolsUntil?.getTime() ?? null };
    },

    async askHowAccountStands(id, nowMs) {
      const row = await findPayoutAccount(db, 'id', id);
      if (!row?.linkedAccountId || !row.productId || row.status === 'REFUSED') return;
      const product = await razorpay
        .fetchRoute(row.linkedAccountId, row.productId)
        .catch((error: unknown) => {
          if (!NO_SUCH_ACCOUNT.test(refusalIn(error))) throw error;
        });
      const unsent = await readUnsentDetails(db, row);
      // The site's keys are now another merchant's. The link is dropped only for new details, in case they change back.
      if (!product && unsent) return saveLink(db, row, NO_LINK);
      if (!product)
        return recordStanding(db, row, {
          status: 'NEEDS_CLARIFICATION',
          reason: 'It no longer knows this account.',
        });
      // A review locks the account, so details whose last reply was lost could not be sent again.
      const isTaken = !unsent || (product.activation_status === 'under_review' && paysInto(product, unsent));
      if (isTaken || product.activation_status === 'suspended') await record(row, product, nowMs);
    },

    saveLinkedAccount: step(async (row, details) => {
      const { id, created_at } = row.linkedAccountId
        ? await razorpay.update(row.linkedAccountId, details)
        : await createOrFind(row, details);
      await saveLink(db, row, {
        linkedAccountId: id,
        coolsUntil: new Date(created_at * SECOND_MS + COOLING_MS),
      });
    }),

    saveStakeholder: step(async ({ linkedAccountId }, details) => {
      if (!linkedAccountId) return;
      const earlier = await razorpay.findStakeholder(linkedAccountId);
      requireTimeForOneCall();
      await razorpay.saveStakeholder(linkedAccountId, earlier, details);
    }),

    requestRoute: step(async (row) => {
      if (row.linkedAccountId && !row.productId)
        await saveLink(db, row, { productId: (await razorpay.requestRoute(row.linkedAccountId)).id });
    }),

    saveBankAccount: step(async (row, details, nowMs) => {
      if (!row.linkedAccountId || !row.productId) return;
      await record(row, await razorpay.setBankAccount(row.linkedAccountId, row.productId, details), nowMs);
    }),
  };
}
