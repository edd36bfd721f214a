import './chat.css';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { DealList } from '../deal/deal-list.tsx';
import { DealPanel } from '../deal/deal-panel.tsx';
import { ItemHeading } from '../items/item-parts.tsx';
import { Report } from '../moderation/report.tsx';
import { ShowingNotice } from '../moderation/showing.tsx';
import { Composer } from '../ui/composer.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Badge } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { AgentCard } from './agent-card.tsx';
import { ChatLog } from './chat-log.tsx';
import { Escalation, NamedPrice } from './escalation.tsx';
import { OfferBar } from './offer-bar.tsx';
import { OpenQuestions } from './open-questions.tsx';
import { actAsSeller, useChat, writeAsBuyer, type ChatProps } from './use-chat.ts';

export function ChatPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <LoadedPage query={useChat(id)}>
      {(chat) => (
        <div key={id} className="stack">
          <PageTitle>{`Chat about ${chat.listing.title}`}</PageTitle>
          <ChatHeading chat={chat} />
          <ShowingNotice showing={chat.listing.showing} />
          <div className="columns">
            <section className="card chat" aria-label="Chat">
              <ChatLog chat={chat} />
              {chat.role === 'buyer' && <OfferBar chat={chat} />}
              <ChatComposer chat={chat} />
            </section>
            <div className="chat-side stack">
              <div id="deal" className="pressing stack">
                <Escalation chat={chat} />
                <NamedPrice chat={chat} />
                <OpenQuestions chat={chat} />
                {chat.deals[0] && <DealPanel id={chat.deals[0].deal_id} hasMessages={false} />}
              </div>
              {chat.role === 'buyer' ? <BuyerGuide chat={chat} /> : <AgentCard chat={chat} />}
              {chat.deals.length > 1 && (
                <section className="stack tight" aria-label="Earlier deals">
                  <h2>Earlier deals</h2>
                  <DealList deals={chat.deals.slice(1)} />
                </section>
              )}
              {chat.deals.length === 0 && <GuestReminder />}
              {!chat.is_demo && <Report what="chat" id={id} />}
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
      {listing.is_deleted ? (
        <Badge>Listing deleted</Badge>
      ) : role === 'seller' ? (
        <Link to={`/sell/${listing.listing_id}`}>Back to the listing</Link>
      ) : (
        <Link to={`/items/${listing.listing_id}`}>Photos and details</Link>
      )}
    </ItemHeading>
  );
}

function ChatComposer({
  chat: { conversation_id: id, role, standing_price, quick_replies },
}: ChatProps): ReactNode {
  if (role === 'seller')
    return (
      <Composer
        key={id}
        threadId={id}
        placeholder="Write to the buyer"
        send={(text) => actAsSeller(id, { action: 'write', text })}
      />
    );
  return (
    <Composer
      key={id}
      threadId={id}
      placeholder={standing_price === null ? 'Write a message' : 'Ask, or name a price'}
      quickReplies={standing_price === null ? [] : quick_replies}
      send={(text) => writeAsBuyer(id, { text })}
    />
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
          {chat.allows_courier
            ? `You then pay by a link on this page${chat.allows_handover ? ', or in person if you collect it' : ''}. Online payments here are tests: no money moves.`
            : 'You then collect the item, and pay the seller in person.'}
        </li>
      </ul>
    </section>
  );
}
