import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isOneOf, SENDING_BACK, UNDECIDED } from '../../shared/deal/states.ts';
import { useSite } from '../lib/site.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { postStep, type DealProps } from './use-deal.ts';

export function SimulatedCourier({ deal }: DealProps): ReactNode {
  const { data: site } = useSite();
  const skip = useMutation({
    mutationFn: (awb: string) => postStep(deal, `/sandbox/courier/${encodeURIComponent(awb)}/advance`),
  });
  const { status, ending, shipment_id, problem } = deal;
  const awb = isOneOf(SENDING_BACK, status) ? problem?.return_awb : deal.awb;
  if (site?.courier !== 'sandbox' || !shipment_id || ending || isOneOf(UNDECIDED, status)) return null;
  return (
    <div className="notice stack tight">
      <p>
        <strong>This courier is simulated.</strong> No one will call, and a booked parcel moves on by itself.
      </p>
      {awb && (
        <Button isBusy={skip.isPending} onClick={() => skip.mutate(awb)}>
          Skip to the next stage
        </Button>
      )}
      <ErrorNotice error={skip.error} />
    </div>
  );
}
