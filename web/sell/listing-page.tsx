import './sell.css';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import type { OwnerListing } from '../../shared/listing/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { DealPanel } from '../deal/deal-panel.tsx';
import { ItemHeading, titleOf } from '../items/item-parts.tsx';
import { useListing } from '../items/use-listing.ts';
import { ShowingNotice } from '../moderation/showing.tsx';
import { Button } from '../ui/button.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Timeline } from '../ui/timeline.tsx';
import { Buyers } from './buyers.tsx';
import { Cautions } from './cautions.tsx';
import { ListingForm } from './listing-form.tsx';
import { Manage } from './manage.tsx';
import { Share } from './share.tsx';
import { Progress, StandingBadge, standingOf } from './standing.tsx';
import { useDesk } from './use-desk.ts';
import { unsavedEdits } from './use-listing-editor.ts';
import { Waiting } from './waiting.tsx';

type OwnerProps = { listing: OwnerListing };

export function ListingPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <LoadedPage query={useListing(id)}>
      {(listing) =>
        listing.is_owner ? (
          <div key={id} className="stack">
            <PageTitle>{titleOf(listing)}</PageTitle>
            <ItemHeading listing={listing}>
              <StandingBadge listing={listing} />
              {listing.published_at && listing.showing?.is_on_show !== false && (
                <Link to={`/items/${id}`}>Public page</Link>
              )}
            </ItemHeading>
            <ShowingNotice showing={listing.showing} />
            <Stage listing={listing} />
          </div>
        ) : (
          <Navigate to={`/items/${id}`} replace />
        )
      }
    </LoadedPage>
  );
}

function Stage({ listing }: OwnerProps): ReactNode {
  const [isEditing, setIsEditing] = useState(() => Object.keys(unsavedEdits(listing)).length > 0);
  const showForm = (isShown: boolean): void => {
    setIsEditing(isShown);
    scrollTo({ top: 0 });
  };

  if (listing.status === 'IDLE' || listing.status === 'ANALYZING') {
    return (
      <output className="card loading">
        <span className="spinner" /> Your agent is looking at the photos. The draft should be here within a
        minute.
      </output>
    );
  }
  if (listing.status === 'LISTING' || (isEditing && listing.steps.includes('edit'))) {
    return (
      <>
        <ListingForm listing={listing} onDone={() => showForm(false)} />
        {listing.status === 'LISTING' && <Manage listing={listing} />}
      </>
    );
  }
  return <Sale listing={listing} onEdit={() => showForm(true)} />;
}

function Sale({ listing, onEdit }: OwnerProps & { onEdit: () => void }): ReactNode {
  const { listing_id, deal, asking_price, floor_price } = listing;
  const { next } = standingOf(listing);
  const inbox = useDesk().data?.[0]?.inbox ?? [];
  return (
    <div className="columns">
      <div className="stack">
        <section className="card stack" aria-label="Progress">
          <Progress listing={listing} isNamed />
          {next && <p aria-live="polite">{next}</p>}
          <Facts
            layout="inline"
            facts={{
              Asking: asking_price && formatRupees(asking_price),
              'Your secret floor': floor_price && formatRupees(floor_price),
              Delivery: listing.allows_handover ? 'Courier or in person' : 'Courier',
            }}
          />
          <Manage listing={listing}>
            {listing.steps.includes('edit') && <Button onClick={onEdit}>Edit</Button>}
          </Manage>
        </section>
        <Cautions listing={listing} />
        <Waiting
          entries={inbox.filter((entry) => entry.listing_id === listing_id && entry.kind !== 'deal')}
        />
        {deal && <DealPanel id={deal.deal_id} />}
        <Buyers listing={listing} />
      </div>
      <div className="stack">
        {listing.availability === 'open' && <Share listing={listing} />}
        <section className="card stack" aria-label="Timeline">
          <h2>Timeline</h2>
          <Timeline entries={listing.timeline} />
        </section>
        {!deal && <GuestReminder />}
      </div>
    </div>
  );
}
