import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import { Deadline } from '../ui/deadline.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { EscalationAnswers, NamedPriceAnswer } from './seller-price.tsx';
import type { ChatProps } from './use-chat.ts';

/** An offer that waits for the seller: one that their agent passed up, or one made while the chat is theirs. */
export function Escalation({ chat }: ChatProps): ReactNode {
  const { escalation } = chat;
  const offer = escalation?.offer ?? (chat.is_offer_waiting ? chat.offer?.price : undefined);
  if (offer === undefined) return null;
  if (chat.role === 'buyer') {
    return (
      <Notice tone="caution" title={`Your offer of ${formatRupees(offer)} is with the seller.`}>
        {escalation ? (
          <>
            They have until <Deadline at={escalation.expires_at} />, and the answer will appear in this chat.
          </>
        ) : (
          'The answer will appear in this chat.'
        )}
      </Notice>
    );
  }
  return (
    <Panel name="Your decision" headline={`${chat.buyer_label} offers ${formatRupees(offer)}`} needsYou>
      <p className="small">
        {escalation ? (
          <>
            Answer by <Deadline at={escalation.expires_at} />, or your agent says no and its last price
            stands.
          </>
        ) : (
          'A yes in the chat does not change the price. Accept here, and they can take it.'
        )}
      </p>
      <EscalationAnswers
        offer={offer}
        condition={chat.offer?.condition ?? null}
        mayDecline={escalation !== null}
        listingId={chat.listing.listing_id}
        conversationId={chat.conversation_id}
      />
    </Panel>
  );
}

/** Words never set a price, so the seller is asked. An offer of the same amount asks them already. */
export function NamedPrice({ chat }: ChatProps): ReactNode {
  const { role, named_price: price, standing_price, is_offer_waiting, offer } = chat;
  if (role !== 'seller' || !price || !standing_price || (is_offer_waiting && offer?.price === price))
    return null;
  return (
    <Panel name="The price you wrote" headline={`Make ${formatRupees(price)} the price?`} needsYou>
      <p className="small">
        Until you do, {chat.buyer_label} can only accept {formatRupees(standing_price)}.
      </p>
      <NamedPriceAnswer
        price={price}
        listingId={chat.listing.listing_id}
        conversationId={chat.conversation_id}
      />
    </Panel>
  );
}
