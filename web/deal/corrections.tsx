import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import { isTemporary } from '../lib/api.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { AddressForm } from './address-form.tsx';
import { PickupForm } from './pickup-form.tsx';
import { dealPath, takeStep, type DealProps } from './use-deal.ts';

/** What a party may still change or call off. A form that the next step shows already is not offered twice. */
export function Corrections({ deal }: DealProps): ReactNode {
  const { pickup, next_step } = deal;
  return (
    <div className="corrections stack tight">
      {deal.can_change_address && deal.status !== 'DEAL_FOUND' && <ChangeAddress deal={deal} />}
      {deal.can_change_pickup && pickup && next_step?.action !== 'choose_pickup' && (
        <Unfold label="Change the pickup">
          {(close) => (
            <PickupForm deal={deal} pickup={pickup} submitLabel="Book this one instead" onSent={close} />
          )}
        </Unfold>
      )}
      <Cancel deal={deal} />
    </div>
  );
}

function ChangeAddress({ deal }: DealProps): ReactNode {
  const problem = deal.settlement?.address_problem;
  return (
    <>
      {deal.is_checking_address && <Notice>We are checking your new address with the courier.</Notice>}
      {problem && (
        <Notice tone="caution" title="Your address was not changed.">
          {problem}
        </Notice>
      )}
      <Unfold label="Change the delivery address">
        {(close) => (
          <AddressForm
            legend="Delivery address"
            draft={`new address/${deal.deal_id}`}
            address={deal.tried_address ?? deal.delivery_address}
            isForInvoice={deal.seller_gstin !== null}
            save={(address) => takeStep(deal, `${dealPath(deal)}/address`, { address }).then(close)}
          />
        )}
      </Unfold>
    </>
  );
}

function Cancel({ deal }: DealProps): ReactNode {
  const cancel = useMutation({ mutationFn: () => takeStep(deal, `${dealPath(deal)}/cancel`) });
  const isBuyer = deal.role === 'buyer';
  const isPaid = Boolean(deal.settlement?.paid_at);
  const unpaidLabel = isBuyer && deal.negotiation_id ? 'Decline' : 'Back out';
  return (
    <>
      {deal.can_cancel && (
        <div className="actions">
          <ConfirmButton
            label={isPaid ? 'Cancel the order' : unpaidLabel}
            variant="quiet"
            isBusy={cancel.isPending}
            onConfirm={cancel.mutate}
          >
            The deal ends for good, and the {isBuyer ? 'seller' : 'buyer'} is told.{' '}
            {isPaid && `${isBuyer ? 'You are' : 'They are'} refunded ${formatRupees(deal.amount)}.`}{' '}
            {isBuyer && deal.status === 'ORDER_CREATED' && 'If a payment still goes through, it is refunded.'}
            {deal.pickup_slot && 'The courier must first agree not to collect.'}
          </ConfirmButton>
        </div>
      )}
      {/* A step that was stored behind a 503 shows in the deal, and needs no error. */}
      <ErrorNotice error={deal.can_cancel || !isTemporary(cancel.error) ? cancel.error : null} />
    </>
  );
}
