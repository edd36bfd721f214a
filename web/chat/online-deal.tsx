import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { Settlement } from '../../shared/settlement/schemas.ts';
import { describeEnding, isOpen } from '../../shared/settlement/settlement.ts';
import { useForm } from '../lib/use-form.ts';
import { PaymentProgress } from '../payment/payment-step.tsx';
import { PaymentFacts } from '../payment/receipt.tsx';
import { TestPayment } from '../payment/test-payment.tsx';
import { useLinkPayment, type LinkPayment } from '../payment/use-link-payment.ts';
import { AddressFields, addressFrom, addressValues, checkAddress } from '../shipment/address-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { BackOut } from './back-out.tsx';
import type { ChatProps } from './use-chat.ts';

export function OnlineDeal({ chat, settlement }: ChatProps & { settlement: Settlement }): ReactNode {
  const payment = useLinkPayment(`/api/conversations/${chat.conversation_id}`, settlement);
  const { status, expires_at } = settlement;
  const isBuyer = chat.role === 'buyer';
  const amount = formatRupees(settlement.amount);

  if (status === 'PAID') {
    return (
      <Panel name="Deal" headline={`${isBuyer ? 'You' : chat.buyer_label} paid ${amount}`}>
        <TestPayment side={chat.role} />
        <details>
          <summary>Receipt</summary>
          <PaymentFacts settlement={settlement} purchase={{ Item: chat.listing.title }} />
        </details>
      </Panel>
    );
  }
  // The parcel's panel and the refund already say how it ended.
  if (status === 'REFUNDED' && chat.shipment_id) return null;
  if (!isOpen(status)) return <Notice>{describeEnding(settlement)}</Notice>;
  return (
    <Panel
      name="Deal"
      headline={`Held for ${isBuyer ? 'you' : chat.buyer_label} at ${amount}`}
      needsYou={isBuyer}
    >
      {expires_at && (
        <p className="small">
          {isBuyer ? 'Pay' : 'They must pay'} by <Deadline at={expires_at} />, or the item goes back on sale.
          {!isBuyer && ' Once they have, you choose a pickup time.'}
        </p>
      )}
      {isBuyer && <PayStep settlement={settlement} payment={payment} />}
      <p className="hint">This is a test payment: no money moves{!isBuyer && ', so hand nothing over'}.</p>
      <BackOut chat={chat} />
    </Panel>
  );
}

function PayStep({ settlement, payment }: { settlement: Settlement; payment: LinkPayment }): ReactNode {
  const form = useForm({
    initial: addressValues(),
    check: checkAddress,
    send: (values) => payment.pay(addressFrom(values)),
  });
  const label = `Pay ${formatRupees(settlement.amount)}`;
  return (
    <>
      <PaymentProgress settlement={settlement} payment={payment} />
      <ErrorNotice error={payment.error} />
      {settlement.status === 'DEAL_FOUND' && (
        <form className="stack tight divided" onSubmit={form.onSubmit} noValidate>
          <h3>Deliver to</h3>
          <AddressFields legend="Delivery address" field={form.field} />
          <ErrorNotice error={form.error} />
          <Button type="submit" variant="primary" isBusy={form.isSending}>
            {label}
          </Button>
        </form>
      )}
      {settlement.link_url && !payment.isConfirming && (
        <a className="button primary" href={settlement.link_url}>
          {label}
        </a>
      )}
    </>
  );
}
