import './sell.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ListingCard } from '../../shared/listing/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { PickupAddress } from '../deal/pickup-address.tsx';
import { SampleBadge, Thumbnail, titleOf } from '../items/item-parts.tsx';
import { Landing } from '../ui/landing.tsx';
import { OlderPages } from '../ui/loaded.tsx';
import { LoadFailed, Loading, PageTitle } from '../ui/states.tsx';
import { NewListingForm } from './new-listing-form.tsx';
import { Progress, StandingBadge } from './standing.tsx';
import { useDesk } from './use-desk.ts';
import { Waiting } from './waiting.tsx';

const STEPS = {
  'Your agent drafts the listing': 'A price, a title and an honest description. You can change any of it.',
  'It haggles with every buyer': 'Day and night, never under your floor, and it stops the usual scams.',
  'You make the real decisions': 'It calls on you for a close offer or a deal. A courier does the rest.',
};

export function SellPage(): ReactNode {
  const desk = useDesk();
  if (!desk.data) return desk.error ? <LoadFailed error={desk.error} onRetry={desk.refetch} /> : <Loading />;

  const listings = desk.data.flatMap((page) => page.listings);
  if (listings.length === 0) return <FirstItem />;
  return (
    <div className="stack loose">
      <PageTitle>Your desk</PageTitle>
      <div className="row apart">
        <h1>Your desk</h1>
        <Link to="/earnings">Your earnings</Link>
      </div>
      <div className="columns desk">
        <div className="stack loose">
          <Waiting entries={desk.data[0]?.inbox ?? []} />
          <section className="stack tight" aria-label="Your items">
            <h2>Your items</h2>
            <ul className="card link-list">
              {listings.map((listing) => (
                <DeskItem key={listing.listing_id} listing={listing} />
              ))}
            </ul>
            <OlderPages list={desk} />
            <GuestReminder />
          </section>
        </div>
        <div className="stack">
          <NewListingForm title="Sell another" />
          <PickupAddress />
        </div>
      </div>
    </div>
  );
}

function FirstItem(): ReactNode {
  return (
    <Landing
      headline={['Take a photo.', 'Let your agent do the haggling.']}
      promise="You set the floor. Code keeps your agent above it."
      steps={STEPS}
    >
      <PageTitle>Sell</PageTitle>
      <NewListingForm title="Your item" />
    </Landing>
  );
}

function DeskItem({ listing }: { listing: ListingCard }): ReactNode {
  return (
    <li>
      <Link to={`/sell/${listing.listing_id}`}>
        <Thumbnail listing={listing} />
        <div className="item-row stack tight">
          <strong>{titleOf(listing)}</strong>
          <Progress listing={listing} />
          <p className="row hint">
            <StandingBadge listing={listing} />
            <SampleBadge listing={listing} />
            {listing.asking_price && `Asking ${formatRupees(listing.asking_price)}`}
          </p>
        </div>
      </Link>
    </li>
  );
}
