import type { ReactNode } from 'react';
import type { DealCard } from '../../shared/deal/schemas.ts';
import { Deadline } from '../ui/deadline.tsx';
import { needsReader } from './use-deal.ts';

/** Whose step it is, and by when. */
export function NextStep({ deal }: { deal: DealCard }): ReactNode {
  if (!deal.next_step) return null;
  const { text, due_at } = deal.next_step;
  return (
    <div className={needsReader(deal) ? 'notice good' : 'notice neutral'}>
      <p aria-live="polite">
        <strong>{needsReader(deal) ? 'Your step.' : 'Next.'}</strong> {text}
      </p>
      {due_at && (
        <p className="hint">
          Due by <Deadline at={due_at} />
        </p>
      )}
    </div>
  );
}
