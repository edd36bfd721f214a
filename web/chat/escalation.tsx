import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import { Deadline } from '../ui/deadline.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { EscalationAnswers } from './seller-price.tsx';
import type { ChatProps } from './use-chat.ts';

export function Escalation({ chat }: ChatProps): ReactNode {
  if (!chat.escalation) return null;
  const { offer, expires_at } = chat.escalation;
  if (chat.role === 'buyer') {
    return (
      <Notice tone="caution" title={`Your offer of ${formatRupees(offer)} is with the seller.`}>
        They have until <Deadline at={expires_at} />, and the answer will appear in this chat.
      </Notice>
    );
  }
  return (
    <Panel name="Your decision" headline={`${chat.buyer_label} offers ${formatRupees(offer)}`} needsYou>
      <p className="small">
        Answer by <Deadline at={expires_at} />, or your agent says no and its last price stands.
      </p>
      <EscalationAnswers
        offer={offer}
        condition={chat.offer?.condition ?? null}
        listingId={chat.listing.listing_id}
        conversationId={chat.conversation_id}
      />
    </Panel>
  );
}
