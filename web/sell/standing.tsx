import type { ReactNode } from 'react';
import type { ListingCard } from '../../shared/listing/schemas.ts';
import { allows, type ListingStatus } from '../../shared/listing/states.ts';
import { Badge, type Tone } from '../ui/notice.tsx';
import { Steps } from '../ui/steps.tsx';

const STAGES = ['Draft', 'On sale', 'Deal', 'Paid', 'Sent', 'Sold'];

interface Standing {
  label: string;
  tone: Tone;
  /** How many of the stages it has reached. */
  reached: number;
  /** Left out while a deal holds the item, since the deal says what comes next. */
  next?: string;
}

const LOOKING: Standing = {
  label: 'Being drafted',
  tone: 'neutral',
  reached: 0,
  next: 'Your agent is looking at the photos.',
};
const HELD: Standing = { label: 'Held for a buyer', tone: 'caution', reached: 3 };
const PAID: Standing = { label: 'Paid', tone: 'caution', reached: 4 };
const OFF_SHOW: Standing = { label: 'Off show', tone: 'caution', reached: 2 };

const STANDINGS: Record<ListingStatus, Standing> = {
  IDLE: LOOKING,
  ANALYZING: LOOKING,
  LISTING: { label: 'Draft', tone: 'caution', reached: 1, next: 'Check the draft, then publish it.' },
  WAITING_FOR_BUYER: {
    label: 'On sale',
    tone: 'good',
    reached: 2,
    next: 'Share the link. Your agent answers every buyer at once, and calls on you only for a decision.',
  },
  NEGOTIATING: {
    label: 'Haggling',
    tone: 'good',
    reached: 2,
    next: 'Your agent is haggling. The first buyer to accept holds the item.',
  },
  DEAL_CONFIRMED: HELD,
  AWAITING_PAYMENT: HELD,
  PAYMENT_CONFIRMED: PAID,
  SCHEDULING: PAID,
  SHIPPING: { label: 'Shipping', tone: 'good', reached: 5 },
  DELIVERED: { label: 'Sold', tone: 'good', reached: 6 },
  PAUSED: { label: 'Paused', tone: 'neutral', reached: 1, next: 'No one can buy it until you relist it.' },
  CANCELLED: {
    label: 'Off sale',
    tone: 'neutral',
    reached: 0,
    next: 'Relist it to start again from a draft.',
  },
};

export function standingOf({ status, showing }: ListingCard): Standing {
  const isKeptBack = showing?.is_on_show === false && allows(status, 'haggle');
  return isKeptBack ? OFF_SHOW : STANDINGS[status];
}

export function StandingBadge({ listing }: { listing: ListingCard }): ReactNode {
  const { tone, label } = standingOf(listing);
  return <Badge tone={tone}>{label}</Badge>;
}

export function Progress({
  listing,
  isNamed = false,
}: {
  listing: ListingCard;
  isNamed?: boolean;
}): ReactNode {
  const standing = standingOf(listing);
  const { reached } = standing;
  const stages = standing === OFF_SHOW ? STAGES.with(reached - 1, 'Hidden') : STAGES;
  return (
    <div className="progress">
      <Steps reached={reached} total={STAGES.length} />
      {isNamed && (
        <ol className="hint" aria-label="Stages of the sale">
          {stages.map((stage, place) => (
            <li key={stage} aria-current={place === reached - 1 && 'step'}>
              {stage}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
