// Why a listing, an item or a shop may not be shown or bought. With no bar it is on show.
import { z } from 'zod';
import { PAYOUT_ACCOUNT_PATH } from '../payout-account/words.ts';
import { describeDoubts, type Doubt } from './doubts.ts';

export type Bar =
  | { kind: 'suspended' | 'demo' | 'unverified_email' | 'no_payout_account' }
  | { kind: 'taken_down'; detail: string }
  | { kind: 'held'; detail: Doubt[] };

export const showingSchema = z
  .object({
    is_on_show: z.boolean(),
    notes: z.array(z.object({ text: z.string(), path: z.string().nullable().describe('Where to mend it') })),
  })
  .meta({ id: 'Showing', description: 'For the seller, and only when something keeps buyers from it' });
export type Showing = z.infer<typeof showingSchema>;

export const SUSPENSION =
  'You can finish deals that are paid, and start nothing new. What you sell is off show.';

const PATHS: Partial<Record<Bar['kind'], string>> = {
  unverified_email: '/account',
  no_payout_account: PAYOUT_ACCOUNT_PATH,
};

export function explainBar(bar: Bar): string {
  switch (bar.kind) {
    case 'suspended':
      return 'Your account is suspended.';
    case 'taken_down':
      return `The operator took it down, and only they can put it back. The reason: “${bar.detail}”`;
    case 'held':
      return `It waits for the operator. ${describeDoubts(bar.detail).join(' ')} Mend those words and it need not wait.`;
    case 'demo':
      return 'It is a demo, and this site takes real money.';
    case 'unverified_email':
      return 'To sell online, verify your email.';
    case 'no_payout_account':
      return 'To sell online, you need an active payout account.';
  }
}

/** `lacks` are what keeps a listing to a hand-over in person. */
export function showingOf(bars: Bar[], lacks: Bar[] = []): { showing?: Showing } {
  const notes = [...new Map([...bars, ...lacks].map((bar) => [bar.kind, bar])).values()].map((bar) => ({
    text: explainBar(bar),
    path: PATHS[bar.kind] ?? null,
  }));
  return notes.length === 0 ? {} : { showing: { is_on_show: bars.length === 0, notes } };
}
