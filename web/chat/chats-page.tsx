import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ConversationList } from '../../shared/conversation/schemas.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { AvailabilityBadge, Thumbnail } from '../items/item-parts.tsx';
import { get } from '../lib/api.ts';
import { getSession } from '../lib/session.ts';
import { LoadedPage } from '../ui/loaded.tsx';
import { Badge } from '../ui/notice.tsx';
import { PageMessage, PageTitle } from '../ui/states.tsx';
import { Moment } from '../ui/timeline.tsx';

async function listChats(): Promise<ConversationList> {
  return (await getSession()) ? get('/api/conversations') : { conversations: [] };
}

export function ChatsPage(): ReactNode {
  const list = useQuery({ queryKey: ['chats'], queryFn: listChats, gcTime: 0 });
  return <LoadedPage query={list}>{(chats) => <Chats {...chats} />}</LoadedPage>;
}

function Chats({ conversations }: ConversationList): ReactNode {
  if (conversations.length === 0) {
    return (
      <PageMessage
        title="No chats yet"
        action={
          <Link to="/items" className="button primary">
            See what is on sale
          </Link>
        }
      >
        When you ask about an item, the chat is kept here. Chats about your own items are under Sell.
      </PageMessage>
    );
  }
  return (
    <div className="narrow stack loose">
      <PageTitle>Your chats</PageTitle>
      <h1>Your chats</h1>
      <ul className="card link-list">
        {conversations.map(({ conversation_id, listing, is_yours, updated_at }) => (
          <li key={conversation_id}>
            <Link to={`/chats/${conversation_id}`}>
              <Thumbnail listing={listing} />
              <div className="item-row">
                <strong>{listing.title}</strong>
                <p className="row hint">
                  {is_yours ? (
                    <Badge tone="good">{listing.availability === 'held' ? 'Held for you' : 'Yours'}</Badge>
                  ) : (
                    <AvailabilityBadge listing={listing} />
                  )}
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
