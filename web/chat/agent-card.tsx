import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import { useListing } from '../items/use-listing.ts';
import { Button } from '../ui/button.tsx';
import { Facts } from '../ui/facts.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Timeline } from '../ui/timeline.tsx';
import { CounterForm } from './seller-price.tsx';
import { useSellerAction, type ChatProps } from './use-chat.ts';

/** What only the seller sees of a chat: who is answering, their floor, and the agent's reasons. */
export function AgentCard({ chat }: ChatProps): ReactNode {
  const { conversation_id: id, standing_price, is_taken_over } = chat;
  const { data } = useListing(chat.listing.listing_id);
  const listing = data?.is_owner ? data : undefined;
  const reasons = listing?.timeline.filter((entry) => entry.conversation_id === id) ?? [];
  const handOver = useSellerAction(id);
  return (
    <section className="card stack" aria-label="Your agent">
      <div className="row apart">
        <h2>{is_taken_over ? 'You are answering' : 'Your agent is answering'}</h2>
        <Button
          variant="quiet"
          isBusy={handOver.isPending}
          onClick={() => handOver.mutate({ action: is_taken_over ? 'hand_back' : 'take_over' })}
        >
          {is_taken_over ? 'Hand back' : 'Take over'}
        </Button>
      </div>
      <p className="small muted">
        {is_taken_over
          ? 'Your agent stays quiet until you hand the chat back.'
          : 'If you write in the chat, you take it over.'}
      </p>
      <ErrorNotice error={handOver.error} />
      {standing_price && (
        <Facts
          layout="inline"
          facts={{
            [chat.is_agreed ? 'Agreed, not yet accepted' : 'They can accept']: formatRupees(standing_price),
            'Their latest offer': chat.offer && formatRupees(chat.offer.price),
            'Your secret floor': listing?.floor_price ? formatRupees(listing.floor_price) : null,
          }}
        />
      )}
      {standing_price && !chat.is_offer_waiting && (
        <CounterForm label="Name a price yourself" listingId={chat.listing.listing_id} conversationId={id} />
      )}
      {reasons.length > 0 && (
        <div className="stack divided">
          <h3>What happened, and why</h3>
          <Timeline entries={reasons} shownAtFirst={4} />
        </div>
      )}
    </section>
  );
}
