import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { Case } from '../../shared/operator/schemas.ts';
import { post } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/choices.tsx';
import { AmountField, checkAmount, checkFilled } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { ReasonField } from './decision-form.tsx';

const BLANK = { choice: '', amount: '', reason: '' };

function choicesFor({
  rulings,
  refundable,
  problem,
}: Case): { value: string; action: string; label: string; hint: string }[] {
  const all = [
    {
      value: 'refund',
      action: 'refund',
      label: `Refund ${formatRupees(refundable)}`,
      hint: 'The sale is undone for good.',
    },
    {
      value: 'part',
      action: 'refund',
      label: 'Refund a part',
      hint: problem
        ? 'This settles the problem, and the seller is paid the rest.'
        : "It comes off the seller's share.",
    },
    {
      value: 'pay_seller',
      action: 'pay_seller',
      label: 'Decide for the seller',
      hint: 'The sale stands, and the seller is paid.',
    },
    {
      value: 'freeze',
      action: 'freeze',
      label: 'Freeze the payout',
      hint: 'The seller is not paid until you lift that.',
    },
    {
      value: 'unfreeze',
      action: 'unfreeze',
      label: 'Lift the freeze',
      hint: 'The payout goes on as it would have.',
    },
    {
      value: 'write_off',
      action: 'write_off',
      label: 'Write the debt off',
      hint: 'The site bears what Razorpay cannot take back from the seller.',
    },
  ];
  return all.filter(({ action }) => rulings.some((ruling) => ruling === action));
}

export function RulingForm({ deal }: { deal: Case }): ReactNode {
  const path = `/api/operator/deals/${deal.deal_id}`;
  const choices = choicesFor(deal);
  const chosenBy = (choice: string): (typeof choices)[number] | undefined =>
    choices.find(({ value }) => value === choice);
  const form = useForm({
    draft: `ruling/${deal.deal_id}`,
    initial: BLANK,
    check: ({ choice, amount, reason }) => ({
      choice: chosenBy(choice) ? undefined : 'choose one',
      amount: choice === 'part' ? checkAmount(amount) : undefined,
      reason: checkFilled(reason),
    }),
    send: async ({ choice, amount, reason }) => {
      await post(`${path}/rulings`, {
        action: chosenBy(choice)?.action,
        reason,
        ...(choice === 'part' && { amount }),
      }).finally(() => refresh(path));
      form.fill(BLANK);
    },
  });
  if (choices.length === 0) return null;
  return (
    <form className="card stack tight" aria-label="Your step" onSubmit={form.onSubmit} noValidate>
      <Choices legend="Your step" choices={choices} {...form.field('choice')} />
      {form.values.choice === 'part' && <AmountField label="Amount to refund" {...form.field('amount')} />}
      <ReasonField {...form.field('reason')} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        {chosenBy(form.values.choice)?.label ?? 'Take the step'}
      </Button>
      <ErrorNotice error={form.error} />
    </form>
  );
}
