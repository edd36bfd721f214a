import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { STATES } from '../../shared/deal/states.ts';
import { formatRupees } from '../../shared/money.ts';
import { Button } from '../ui/button.tsx';
import { AmountField, checkAmount, checkFilled, PhoneField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { OneFieldForm } from '../ui/one-field-form.tsx';
import { postToChat, writeAsBuyer, type ChatProps } from './use-chat.ts';

const NOT_ON_SALE = {
  held: 'You can accept here if the item comes back on sale.',
  sold: 'The item has been sold.',
  paused: 'The seller has paused this listing. When it is back, you can accept here.',
  withdrawn: 'The item is no longer on sale.',
};

/** The figure that the buyer can accept now, and the other things they can do about it. */
export function OfferBar({ chat }: ChatProps): ReactNode {
  const { conversation_id: id, standing_price: price, is_agreed, listing, deals } = chat;
  const [opened, setOpened] = useState<'offer' | 'handover' | null>(null);
  const [readUpTo, setReadUpTo] = useState(0);
  const accept = useMutation({
    mutationFn: (seen: string) => postToChat(id, 'accept', { price: seen }),
  });

  if (price === null) {
    if (deals[0] && STATES[deals[0].status].end !== 'undone') {
      // On a phone the deal opens above the chat, out of sight.
      return (
        <a className="to-deal small" href="#deal">
          Your deal: {deals[0].label}
        </a>
      );
    }
    if (listing.availability === 'open') return null;
    const why = NOT_ON_SALE[listing.availability];
    return chat.lines.at(-1)?.text !== why && <p className="offer-bar small">{why}</p>;
  }

  // An open page fetches a change by itself, so only a tap or a reply shows that the buyer has read it.
  const seenSeq = Math.max(readUpTo, chat.lines.findLast(({ author }) => author === 'buyer')?.seq ?? 0);
  const changes = chat.lines.filter(({ is_listing_change, seq }) => is_listing_change && seq > seenSeq);
  if (changes.length > 0) {
    return (
      <div className="offer-bar stack tight">
        <p className="small">The listing has changed. Read what is new in the chat before you accept.</p>
        <Button onClick={() => setReadUpTo(chat.seq)}>I have read it</Button>
      </div>
    );
  }

  // While a better deal waits for the seller, one tap on the main button must not overpay.
  const pending = chat.is_offer_waiting ? chat.offer?.price : chat.named_price;
  const emphasis = pending || chat.unanswered.length > 0 ? undefined : 'primary';
  const acceptLabel = pending ? `Accept ${formatRupees(price)} instead` : `Accept ${formatRupees(price)}`;
  const toggle = (form: 'offer' | 'handover', label: string, variant?: 'primary'): ReactNode => (
    <Button
      variant={variant}
      aria-expanded={opened === form}
      onClick={() => setOpened(opened === form ? null : form)}
    >
      {label}
    </Button>
  );
  return (
    <div className="offer-bar stack tight">
      {pending && (
        <p className="small">
          <strong>{formatRupees(pending)} is waiting for the seller to confirm.</strong> You can accept it
          here once they do.
        </p>
      )}
      <div className="actions">
        {chat.allows_courier ? (
          <Button variant={emphasis} isBusy={accept.isPending} onClick={() => accept.mutate(price)}>
            {acceptLabel}
          </Button>
        ) : (
          toggle('handover', acceptLabel, emphasis)
        )}
        {toggle('offer', 'Make an offer')}
        {chat.allows_courier && chat.allows_handover && toggle('handover', 'Collect in person')}
      </div>
      <ErrorNotice error={accept.error} />
      {opened === null && !pending && (
        <p className="hint">
          {is_agreed ? 'Agreed, but not yours until you accept.' : 'Accepting holds the item for you.'}{' '}
          {chat.allows_courier ? 'Delivery is included.' : 'You collect it in person.'}
        </p>
      )}
      {opened === 'offer' && (
        <OneFieldForm
          name="offer"
          check={checkAmount}
          send={(offer) => writeAsBuyer(id, { offer })}
          submitLabel={() => 'Send offer'}
        >
          {(field) => <AmountField label="Your offer" hint="It binds you to nothing" {...field} />}
        </OneFieldForm>
      )}
      {opened === 'handover' && (
        <OneFieldForm
          name="handover_phone"
          check={checkFilled}
          send={(handover_phone) => postToChat(id, 'accept', { price, handover_phone })}
          submitLabel={() => `Collect for ${formatRupees(price)}`}
        >
          {(field) => (
            <PhoneField
              label="Your mobile number"
              hint="The seller sees it only once they confirm"
              {...field}
            />
          )}
        </OneFieldForm>
      )}
    </div>
  );
}
