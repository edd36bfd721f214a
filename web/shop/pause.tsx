import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Shop } from '../../shared/shop/schemas.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { changeShop } from './use-shop.ts';

export function Pause({ shop: { is_paused, showing } }: { shop: Shop }): ReactNode {
  const change = useMutation({ mutationFn: () => changeShop({ is_paused: !is_paused }) });
  return (
    <div className="stack tight">
      <div className={is_paused ? 'row notice caution' : 'row muted small'}>
        <p aria-live="polite">
          {is_paused
            ? 'Your shop is paused: buyers cannot find your items. Deals already made still stand.'
            : `Your shop is ${showing ? 'off show' : 'open'}.`}
        </p>
        <Button variant="quiet" isBusy={change.isPending} onClick={() => change.mutate()}>
          {is_paused ? 'Open it again' : 'Pause it'}
        </Button>
      </div>
      <ErrorNotice error={change.error} />
    </div>
  );
}
