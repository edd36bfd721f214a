import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { Refund, RefundReason } from '../../shared/settlement/schemas.ts';
import { Notice, type Tone } from '../ui/notice.tsx';

const REASONS: Record<RefundReason, string> = {
  late: 'The payment arrived after the deal had ended.',
  surplus: 'The deal had already been paid for.',
  mismatch: 'The payment did not match the deal.',
  undelivered: 'The item was not delivered.',
};

const STAGES: Record<Refund['status'], { tone: Tone; outcome: string; advice: string }> = {
  started: { tone: 'neutral', outcome: 'is being refunded', advice: 'You need do nothing.' },
  completed: { tone: 'good', outcome: 'was refunded', advice: 'It goes back the way you paid.' },
  failed: {
    tone: 'bad',
    outcome: 'could not be refunded',
    advice: 'Give this payment’s id to whoever runs this site.',
  },
};

export function Refunds({ refunds }: { refunds: Refund[] }): ReactNode {
  return refunds.map(({ payment_id, amount, reason, status }) => {
    const { tone, outcome, advice } = STAGES[status];
    return (
      <Notice key={payment_id} tone={tone} title={`${formatRupees(amount)} ${outcome}.`}>
        {REASONS[reason]} {advice} <code>{payment_id}</code>
      </Notice>
    );
  });
}
