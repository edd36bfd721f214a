import type { ReactNode } from 'react';
import type { Handover } from '../../shared/conversation/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { Facts } from '../ui/facts.tsx';
import { checkFilled, PhoneField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { OneFieldForm } from '../ui/one-field-form.tsx';
import { Panel } from '../ui/panel.tsx';
import { BackOut } from './back-out.tsx';
import { actAsSeller, useSellerAction, type ChatProps } from './use-chat.ts';

export function HandoverDeal({ chat, handover }: ChatProps & { handover: Handover }): ReactNode {
  const { status, expires_at, end_cause } = handover;
  const isSeller = chat.role === 'seller';
  const amount = formatRupees(handover.amount);

  if (status === 'ENDED') return <Notice title="The hand-over is off.">{end_cause}</Notice>;
  if (status === 'COMPLETED') {
    return (
      <Panel name="Deal" headline={`Handed over for ${amount}`}>
        <p className="small">
          {isSeller ? 'You' : 'The seller'} marked it as paid in person. The sale is complete.
        </p>
        <Contact chat={chat} />
      </Panel>
    );
  }

  const deadline = expires_at && <Deadline at={expires_at} />;
  if (status === 'REQUESTED') {
    const headline = isSeller
      ? `${chat.buyer_label} will collect for ${amount}`
      : `Held for you at ${amount}`;
    return (
      <Panel name="Deal" headline={headline} needsYou={isSeller}>
        <p className="small">
          {isSeller ? 'Confirm' : 'The seller must confirm'} by {deadline}, or the item goes back on sale.
          Only then do you see each other’s number.
        </p>
        {isSeller && <ConfirmBuyer chat={chat} />}
        <BackOut chat={chat} />
      </Panel>
    );
  }
  return (
    <Panel name="Deal" headline={`Meet and hand over for ${amount}`} needsYou={isSeller}>
      <p className="small">
        Meet by {deadline}, or the item goes back on sale. Choose a public place.{' '}
        {isSeller
          ? 'Hand it over only when the money is in your hand or shows in your own bank app.'
          : 'Check the item before you pay. The seller then marks it as handed over.'}
      </p>
      <Contact chat={chat} />
      {isSeller && <Complete chat={chat} amount={amount} />}
      <BackOut chat={chat} />
    </Panel>
  );
}

function Contact({ chat: { contact, role } }: ChatProps): ReactNode {
  return (
    contact && (
      <Facts
        layout="inline"
        facts={{
          [role === 'seller' ? 'Buyer' : 'Seller']: contact.name || null,
          Mobile: <a href={`tel:+91${contact.phone}`}>{contact.phone}</a>,
        }}
      />
    )
  );
}

function ConfirmBuyer({ chat }: ChatProps): ReactNode {
  return (
    <OneFieldForm
      name="phone"
      variant="primary"
      check={checkFilled}
      send={(phone) => actAsSeller(chat.conversation_id, { action: 'confirm_handover', phone })}
      submitLabel={() => 'Confirm buyer'}
    >
      {(field) => <PhoneField label="Your mobile number" {...field} />}
    </OneFieldForm>
  );
}

function Complete({ chat, amount }: ChatProps & { amount: string }): ReactNode {
  const complete = useSellerAction(chat.conversation_id);
  return (
    <>
      <div className="actions">
        <ConfirmButton
          label="Mark paid and handed over"
          variant="primary"
          isBusy={complete.isPending}
          onConfirm={() => complete.mutate({ action: 'complete_handover' })}
        >
          You have received {amount}, and the buyer has the item. This ends the sale.
        </ConfirmButton>
      </div>
      <ErrorNotice error={complete.error} />
    </>
  );
}
