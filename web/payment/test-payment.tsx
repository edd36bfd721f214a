import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';

const MEANINGS = {
  seller: 'No money moved, so hand nothing over.',
  buyer: 'No money moved, so nothing will be handed over.',
};

export function TestPayment({ side }: { side: keyof typeof MEANINGS }): ReactNode {
  return (
    <Notice tone="caution" title="This was a test payment.">
      {MEANINGS[side]}
    </Notice>
  );
}
