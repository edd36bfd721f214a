import './chat.css';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { ItemHeading } from '../items/item-parts.tsx';
import { LoadedPage, Reconnecting } from '../ui/loaded.tsx';
import { Badge } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { AgentCard } from './agent-card.tsx';
import { ChatLog } from './chat-log.tsx';
import { BuyerComposer, SellerComposer } from './composer.tsx';
import { Deal } from './deal.tsx';
import { Escalation } from './escalation.tsx';
import { OfferBar } from './offer-bar.tsx';
import { useChat, type ChatProps } from './use-chat.ts';

export function ChatPage(): ReactNode {
  const { id = '' } = useParams();
  const { query, isInterrupted } = useChat(id);
  return (
    <LoadedPage query={query}>
      {(chat) => (
        <div key={id} className="stack">
          <PageTitle>{`Chat about ${chat.listing.title}`}</PageTitle>
          <ChatHeading chat={chat} />
          <Reconnecting isInterrupted={isInterrupted} />
          <div className="columns">
            <section className="card chat" aria-label="Chat">
              <ChatLog chat={chat} />
              {chat.role === 'buyer' && <OfferBar chat={chat} />}
              {chat.role === 'buyer' ? <BuyerComposer chat={chat} /> : <SellerComposer chat={chat} />}
            </section>
            <div className="chat-side stack">
              <div className="pressing stack">
                <Escalation chat={chat} />
                <Deal chat={chat} />
              </div>
              {chat.role === 'buyer' ? <BuyerGuide chat={chat} /> : <AgentCard chat={chat} />}
              <GuestReminder />
            </div>
          </div>
        </div>
      )}
    </LoadedPage>
  );
}

function ChatHeading({ chat: { listing, role, buyer_label, is_demo } }: ChatProps): ReactNode {
  return (
    <ItemHeading listing={listing}>
      {role === 'seller' && <Badge tone={is_demo ? 'caution' : 'neutral'}>{buyer_label}</Badge>}
      {listing.asking_price && <span>Asking {formatRupees(listing.asking_price)}</span>}
      {role === 'seller' ? (
        <Link to={`/sell/${listing.listing_id}`}>Back to the listing</Link>
      ) : (
        <Link to={`/items/${listing.listing_id}`}>Photos and details</Link>
      )}
    </ItemHeading>
  );
}

function BuyerGuide({ chat }: ChatProps): ReactNode {
  if (chat.standing_price === null) return null;
  return (
    <section className="card stack tight">
      <h2>How this works</h2>
      <ul className="bullets small muted stack tight">
        <li>Write in English, Hindi or Hinglish. The seller can read this chat; other buyers cannot.</li>
        <li>
          An offer binds you to nothing. Only Accept makes a deal, and the first to accept holds the item.
        </li>
        <li>
          You then pay by a link on this page{chat.allows_handover && ', or in person if you collect it'}.
          Online payments here are tests: no money moves.
        </li>
      </ul>
    </section>
  );
}
