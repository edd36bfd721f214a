import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { countedTitle } from '../../shared/words.ts';
import { AccountForm } from '../account/account-form.tsx';
import { hasStatus } from '../lib/api.ts';
import { formatDateTime } from '../lib/format.ts';
import { useHasAccount } from '../lib/session.ts';
import { LoadedPage } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Timeline } from '../ui/timeline.tsx';
import { DealThumbnail, describeParty } from './deal-list.tsx';
import { LoadedDealPanel } from './deal-panel.tsx';
import { Goods } from './goods.tsx';
import { Messages } from './messages.tsx';
import { Papers } from './papers.tsx';
import { PickupAddress } from './pickup-address.tsx';
import { useDeal, type DealProps } from './use-deal.ts';

export function DealPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useDeal(id);
  const hasAccount = useHasAccount();
  if (hasStatus(query.error, 401, 404) && !hasAccount) return <SignInFirst />;
  return <LoadedPage query={query}>{(deal) => <Deal key={id} deal={deal} />}</LoadedPage>;
}

/** Emails lead here, often on a device that has never been signed in. */
function SignInFirst(): ReactNode {
  return (
    <div className="slim stack">
      <PageTitle>Sign in to see this order</PageTitle>
      <h1>Sign in to see this order</h1>
      <p className="muted">
        An order opens only for its buyer and its seller. If you made it as a guest, open it in the browser
        that you used then.
      </p>
      <div className="card">
        <AccountForm isSigningIn />
      </div>
    </div>
  );
}

function Deal({ deal }: DealProps): ReactNode {
  const title = countedTitle(deal.title, deal.quantity);
  const { role, negotiation_id, conversation_id, listing_id } = deal;
  return (
    <div className="stack">
      <PageTitle>{`Order of ${title}`}</PageTitle>
      <div className="item-heading row snug">
        <DealThumbnail deal={deal} />
        <div>
          <h1>{title}</h1>
          <div className="row small muted">
            <span>
              {describeParty(deal)} · {formatDateTime(deal.created_at)}
            </span>
            {negotiation_id && role === 'buyer' && (
              <Link to={`/negotiations/${negotiation_id}`}>The bidding</Link>
            )}
            {conversation_id && <Link to={`/chats/${conversation_id}`}>The chat</Link>}
            {listing_id && role === 'seller' && <Link to={`/sell/${listing_id}`}>The listing</Link>}
          </div>
        </div>
      </div>
      <div className="columns deal-columns">
        <LoadedDealPanel deal={deal} />
        <div className="stack">
          {role === 'seller' && deal.handling === 'courier' && !deal.pickup && !deal.ending && (
            <PickupAddress />
          )}
          <Papers deal={deal} />
          <Messages deal={deal} className="card" />
          <section className="card stack" aria-label="Timeline">
            <h2>Timeline</h2>
            <Timeline entries={deal.timeline} />
          </section>
          <Goods deal={deal} />
        </div>
      </div>
    </div>
  );
}
