import './deal.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Refund } from '../../shared/deal/payment-schemas.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { useSeeDeal } from '../inbox/use-inbox.ts';
import { formatDateTime } from '../lib/format.ts';
import { useIsTestSite } from '../lib/site.ts';
import { LoadedPart } from '../ui/loaded.tsx';
import { Notice, type Tone } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { STATES } from '../../shared/deal/states.ts';
import { BuyerStep } from './buyer-step.tsx';
import { Problem } from './problem.tsx';
import { Rating } from '../reputation/rating.tsx';
import { Remedies } from './remedy-form.tsx';
import { SellersShare } from './statement.tsx';
import { Corrections } from './corrections.tsx';
import { DealFacts } from './deal-facts.tsx';
import { Messages } from './messages.tsx';
import { NextStep } from './next-step.tsx';
import { ParcelNews } from './parcel-news.tsx';
import { Payment } from './payment.tsx';
import { SellerStep } from './seller-step.tsx';
import { SimulatedCourier } from './simulated-courier.tsx';
import { needsReader, useDeal, type DealProps } from './use-deal.ts';

const REFUND_TONES: Record<Refund['status'], Tone> = {
  started: 'neutral',
  completed: 'good',
  failed: 'caution',
};

const HANDOVER_ADVICE = {
  buyer: 'Meet in a public place, and check the item before you pay.',
  seller:
    'Meet in a public place. Hand it over only when the money is in your hand or shows in your own bank app.',
};

/** A deal, live, on a page about something else. */
export function DealPanel({ id, hasMessages = true }: { id: string; hasMessages?: boolean }): ReactNode {
  return (
    <LoadedPart query={useDeal(id)}>
      {(deal) => (
        <LoadedDealPanel key={id} deal={deal}>
          {hasMessages && <Messages deal={deal} className="divided" />}
          <Link to={`/deals/${id}`} className="small">
            See the order and its timeline
          </Link>
        </LoadedDealPanel>
      )}
    </LoadedPart>
  );
}

/** Where a deal stands, in the server's words, and all that its reader can do about it. */
export function LoadedDealPanel({ deal, children }: DealProps & { children?: ReactNode }): ReactNode {
  const { role, ending, settlement } = deal;
  const isTestSite = useIsTestSite();
  useSeeDeal(deal.deal_id, deal.seq);
  return (
    <Panel name="Deal" headline={deal.label} needsYou={needsReader(deal)}>
      {ending && (
        <div>
          <p>{ending.text}</p>
          <p className="hint">{formatDateTime(ending.at)}</p>
        </div>
      )}
      {deal.caution && <Notice tone="caution">{deal.caution}</Notice>}
      {deal.refunds.map(({ payment_id, status, text, at }) => (
        <Notice key={payment_id} tone={REFUND_TONES[status]}>
          {text}{' '}
          <span className="refund-details hint">
            {formatDateTime(at)} · <code>{payment_id}</code>
          </span>
        </Notice>
      ))}
      {deal.chargebacks.map(({ dispute_id, is_open, text }) => (
        <Notice key={dispute_id} tone={is_open ? 'caution' : 'neutral'}>
          {text}
        </Notice>
      ))}
      {isTestSite && settlement?.paid_at && STATES[deal.status].stock === 'committed' && (
        <Notice tone="caution" title="This was a test payment.">
          No money moved, so{' '}
          {role === 'buyer' ? 'nothing will be handed over' : 'try the steps below but hand nothing over'}.
        </Notice>
      )}
      {role === 'buyer' ? <Payment deal={deal} /> : <NextStep deal={deal} />}
      <Rating deal={deal} />
      <ParcelNews deal={deal} />
      <Problem problem={deal.problem} reader={role} />
      {role === 'buyer' ? <BuyerStep deal={deal} /> : <Remedies deal={deal} />}
      {deal.contact && !ending && <p className="small">{HANDOVER_ADVICE[role]}</p>}
      {/* A seller reads what was promised before choosing how to keep it. */}
      <DealFacts deal={deal} />
      {role === 'seller' && <SellerStep deal={deal} />}
      <Corrections deal={deal} />
      <SellersShare deal={deal} />
      <SimulatedCourier deal={deal} />
      {children}
      <GuestReminder />
    </Panel>
  );
}
