import type { ReactNode } from 'react';
import type { Party } from '../../shared/deal/events.ts';

export function MaskedHint({ writer }: { writer: Party }): ReactNode {
  return (
    <p className="hint">
      The {writer === 'seller' ? 'buyer' : 'seller'} sees this with the contact details hidden, until a deal
      is paid or its hand-over is confirmed.
    </p>
  );
}
