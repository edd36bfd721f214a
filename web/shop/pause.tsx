import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Shop } from '../../shared/shop/schemas.ts';
import { get, put } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { SHOP_PATH } from './use-shop.ts';

export function Pause({ shop: { is_paused } }: { shop: Shop }): ReactNode {
  const change = useMutation({
    // The terms go with it, so they are read afresh in case another tab has changed them.
    mutationFn: async () => put(SHOP_PATH, { ...(await get<Shop>(SHOP_PATH)), is_paused: !is_paused }),
    onSuccess: () => refresh(SHOP_PATH),
  });
  return (
    <div className="stack tight">
      <div className={is_paused ? 'row notice caution' : 'row muted small'}>
        <p aria-live="polite">
          {is_paused
            ? 'Your shop is paused: buyers cannot find your items. Deals already made still stand.'
            : 'Your shop is open.'}
        </p>
        <Button variant="quiet" isBusy={change.isPending} onClick={() => change.mutate()}>
          {is_paused ? 'Open it again' : 'Pause it'}
        </Button>
      </div>
      <ErrorNotice error={change.error} />
    </div>
  );
}
