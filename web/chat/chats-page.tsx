import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ConversationList } from '../../shared/conversation/schemas.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { SignInHint } from '../account/sign-in-hint.tsx';
import { DealBadge } from '../deal/deal-list.tsx';
import { AvailabilityBadge, Thumbnail } from '../items/item-parts.tsx';
import { useOwnPages } from '../lib/use-pages.ts';
import { LoadedPage } from '../ui/loaded.tsx';
import { Badge } from '../ui/notice.tsx';
import { PageMessage, PageTitle } from '../ui/states.tsx';
import { Moment } from '../ui/timeline.tsx';

export function ChatsPage(): ReactNode {
  const list = useOwnPages<ConversationList>('/api/conversations');
  return (
    <LoadedPage query={list}>{([page]) => <Chats conversations={page?.conversations ?? []} />}</LoadedPage>
  );
}

function Chats({ conversations }: ConversationList): ReactNode {
  if (conversations.length === 0) {
    return (
      <PageMessage
        title="No chats yet"
        action={
          <Link to="/?kind=used" className="button primary">
            See what is on sale
          </Link>
        }
      >
        When you ask about an item, the chat is kept here. Chats about your own items are under Sell.{' '}
        <SignInHint />
      </PageMessage>
    );
  }
  return (
    <div className="narrow stack loose">
      <PageTitle>Your chats</PageTitle>
      <h1>Your chats</h1>
      <ul className="card link-list">
        {conversations.map(({ conversation_id, listing, is_yours, is_unread, deal, updated_at }) => (
          <li key={conversation_id}>
            <Link to={`/chats/${conversation_id}`}>
              <Thumbnail listing={listing} />
              <div className="item-row">
                <strong>{listing.title}</strong>
                <p className="row hint">
                  {is_unread && <Badge tone="good">Unread</Badge>}
                  {deal && <DealBadge deal={deal} />}
                  {!is_yours && <AvailabilityBadge listing={listing} />}
                  <Moment at={updated_at} />
                </p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
      <GuestReminder />
    </div>
  );
}
