import type { ReactNode } from 'react';
import type { Remedy } from '../../shared/deal/problem-schemas.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { AmountField, checkAmount } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { Choices } from '../ui/choices.tsx';
import { NO_REMARK, RemarkFields, remarkFrom } from './remark-fields.tsx';
import { dealPath, takeStep, type DealProps } from './use-deal.ts';

const REMEDIES: Record<Remedy, { label: string; hint: string; submit: string }> = {
  refund: {
    label: 'Refund in full',
    hint: 'The deal ends for good, and the buyer keeps what they have.',
    submit: 'Refund the buyer for good',
  },
  return: {
    label: 'Ask for the goods back',
    hint: 'A courier collects them, and the buyer is refunded when they reach you.',
    submit: 'Book the return',
  },
  part_refund: {
    label: 'Offer part of the money',
    hint: 'The buyer keeps the goods, and your share, as on the statement, falls by nearly that amount. The costs of the sale stay.',
    submit: 'Make the offer',
  },
  contest: {
    label: 'Contest it',
    hint: "Underbid's operator decides, from what you both have written.",
    submit: 'Send it to the operator',
  },
};

/** The seller's answer to a problem. When it is not their turn, they can still give in. */
export function Remedies({ deal }: DealProps): ReactNode {
  if (deal.remedies.length === 0) return null;
  if (deal.next_step?.action === 'answer_problem') return <RemedyForm deal={deal} />;
  return <Unfold label="Refund the buyer instead">{() => <RemedyForm deal={deal} />}</Unfold>;
}

function RemedyForm({ deal }: DealProps): ReactNode {
  const form = useForm({
    draft: `remedy/${deal.deal_id}`,
    initial: { remedy: '', amount: '', ...NO_REMARK },
    check: ({ remedy, amount }) => ({
      remedy: deal.remedies.some((each) => each === remedy) ? undefined : 'choose one',
      amount: remedy === 'part_refund' ? checkAmount(amount) : undefined,
    }),
    send: ({ remedy, amount, ...remark }) =>
      takeStep(deal, `${dealPath(deal)}/problem/answer`, {
        remedy,
        ...(remedy === 'part_refund' && { amount }),
        ...remarkFrom(remark),
      }),
  });
  const chosen = deal.remedies.find((each) => each === form.values.remedy);
  const choices = deal.remedies.map((value) => ({ value, ...REMEDIES[value] }));
  return (
    <form className="stack tight" onSubmit={form.onSubmit} noValidate>
      <Choices legend="Your answer" choices={choices} {...form.field('remedy')} />
      {chosen === 'part_refund' && <AmountField label="Amount to refund" {...form.field('amount')} />}
      {chosen && <RemarkFields label="Say why (optional)" field={form.field} />}
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        {chosen ? REMEDIES[chosen].submit : 'Send the answer'}
      </Button>
      <ErrorNotice error={form.error} />
    </form>
  );
}
