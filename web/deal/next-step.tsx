import type { ReactNode } from 'react';
import type { DealCard } from '../../shared/deal/schemas.ts';
import { isOneOf, SENDING_BACK, UNDECIDED } from '../../shared/deal/states.ts';
import { Deadline } from '../ui/deadline.tsx';
import { indianDay } from './slot-words.ts';
import { needsReader } from './use-deal.ts';

/** Whose step it is, and by when. */
export function NextStep({ deal }: { deal: DealCard }): ReactNode {
  if (!deal.next_step) return null;
  return (
    <div className={needsReader(deal) ? 'notice good' : 'notice neutral'}>
      <p aria-live="polite">
        <strong>{needsReader(deal) ? 'Your step.' : 'Next.'}</strong> {deal.next_step.text}
      </p>
      <Due deal={deal} />
    </div>
  );
}

/** The courier's deadline is only the day of the refund, so the day that was promised comes first. */
export function Due({ deal: { next_step, promised_date, status } }: { deal: DealCard }): ReactNode {
  if (!next_step?.due_at) return null;
  const isToCome = !isOneOf([...UNDECIDED, ...SENDING_BACK], status);
  return (
    <p className="hint">
      {promised_date && isToCome && `Delivery is promised by ${indianDay(promised_date)}. `}
      {next_step.actor === 'courier' ? 'Refunded if it has not arrived by' : 'Due by'}{' '}
      <Deadline at={next_step.due_at} />
    </p>
  );
}
