import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { SellerActionInput } from '../../shared/conversation/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { checkFilled, PhoneField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { OneFieldForm } from '../ui/one-field-form.tsx';
import { PickupForm } from './pickup-form.tsx';
import { doorPath, takeStep, type DealProps } from './use-deal.ts';

/** The means to take the next step, when it is the seller's. */
export function SellerStep({ deal }: DealProps): ReactNode {
  const act = (action: SellerActionInput): Promise<unknown> =>
    takeStep(deal, `${doorPath(deal)}/seller`, action);
  const complete = useMutation({ mutationFn: () => act({ action: 'complete_handover' }) });

  switch (deal.next_step?.action) {
    case 'choose_pickup':
      return deal.pickup && <PickupForm deal={deal} pickup={deal.pickup} submitLabel="Book the pickup" />;
    case 'confirm_handover':
      return (
        <OneFieldForm
          name="phone"
          variant="primary"
          check={checkFilled}
          send={(phone) => act({ action: 'confirm_handover', phone })}
          submitLabel={() => 'Confirm buyer'}
        >
          {(field) => <PhoneField label="Your mobile number" hint="The buyer will see it" {...field} />}
        </OneFieldForm>
      );
    case 'complete_handover':
      return (
        <>
          <div className="actions">
            <ConfirmButton
              label="Mark paid and handed over"
              variant="primary"
              isBusy={complete.isPending}
              onConfirm={complete.mutate}
            >
              You have received {formatRupees(deal.amount)}, and the buyer has the item. This ends the sale.
            </ConfirmButton>
          </div>
          <ErrorNotice error={complete.error} />
        </>
      );
    default:
      return null;
  }
}
