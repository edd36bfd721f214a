import { formatIndianTime } from '../notice/email.ts';
import type { AccountStatus, Standing } from './standing.ts';

export const PAYOUT_ACCOUNT_PATH = '/payout-account';

interface Described extends Standing {
  accountLastFour: string;
  coolsUntil: Date | null;
}

export const HEADLINES: Record<AccountStatus | 'NONE', string> = {
  NONE: 'Add a bank account to be paid',
  PENDING: 'Passing your details to Razorpay',
  UNDER_REVIEW: 'Razorpay is checking your details',
  NEEDS_CLARIFICATION: 'Your details need another look',
  REFUSED: 'Your details were not accepted',
  COOLING: 'Approved, and ready within a day',
  ACTIVE: 'Ready to be paid',
  SUSPENDED: 'Your payouts are suspended',
};

export const ASK_FOR_ACCOUNT =
  'What buyers pay online reaches you by bank transfer. Until you add an account, it waits for you.';

const MONEY_WAITS = 'What you earn meanwhile waits for you.';

/** The same words serve the page, the inbox and the email. */
export function describeStanding({ status, reason, accountLastFour, coolsUntil }: Described): string {
  const account = `bank account ending ${accountLastFour}`;
  const sentences: Record<AccountStatus, (string | null)[]> = {
    PENDING: ['Razorpay has yet to take your details. We keep trying, and will tell you.', MONEY_WAITS],
    UNDER_REVIEW: [`Razorpay is checking your ${account}. We will tell you what it decides.`, MONEY_WAITS],
    NEEDS_CLARIFICATION: ['Razorpay has a doubt about your details.', reason, MONEY_WAITS],
    REFUSED: ['Your payout details were not accepted.', reason, MONEY_WAITS],
    COOLING: [
      `Razorpay has approved your ${account}. It pays a new account only after 24 hours.`,
      coolsUntil && `Yours can be paid from ${formatIndianTime(coolsUntil)}.`,
      MONEY_WAITS,
    ],
    ACTIVE: [`Your payouts go to your ${account}.`],
    SUSPENDED: [
      "Razorpay has suspended payouts to you. Ask this site's operator to take it up with Razorpay.",
      MONEY_WAITS,
    ],
  };
  return sentences[status].filter(Boolean).join(' ');
}

export function stepFor(status: AccountStatus): string | null {
  return status === 'NEEDS_CLARIFICATION' || status === 'REFUSED'
    ? 'Check your payout details and send them again.'
    : null;
}

export function describeChange(accountLastFour: string, ifsc: string): string {
  return `Your payout account was changed. It is now the one ending ${accountLastFour} at ${ifsc}. If that was not you, someone has your password: tell this site's operator at once.`;
}
