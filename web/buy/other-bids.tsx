import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Offer } from '../../shared/market/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { PRIORITY_NAMES, type Priority } from '../../shared/negotiation/priorities.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { plural } from '../../shared/words.ts';
import { post } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';
import { Button } from '../ui/button.tsx';
import { Badge, ErrorNotice } from '../ui/notice.tsx';
import { describeArrival, PRIORITY_LABELS } from './offer-words.ts';

/** The lower, the better. */
const MEASURES: Record<Priority, (offer: Offer) => number> = {
  cheapest: (offer) => Number(offer.price),
  fastest: (offer) => offer.delivery_days,
  best_cover: (offer) => -offer.warranty_months,
};

/** The final bids that the buyer may still take in the winner's place. */
export function OtherBids({ view }: { view: NegotiationView }): ReactNode {
  const { final_bids: bids, winning_offer: winner } = view;
  const path = `/api/negotiations/${view.negotiation_id}`;
  const take = useMutation({
    mutationFn: (seller_name: string) => post(`${path}/choose`, { seller_name }),
    onSettled: () => refresh(path),
  });
  if (!view.can_take_bid || !winner) return <ErrorNotice error={take.error} />;

  const strengthsOf = (bid: Offer): Priority[] =>
    PRIORITY_NAMES.filter((name) => {
      const measure = MEASURES[name];
      return measure(bid) < measure(winner) && bids.every((other) => measure(bid) <= measure(other));
    });
  return (
    <section className="stack tight" aria-label="Other bids">
      <h3>Or take another bid</h3>
      <ErrorNotice error={take.error} />
      <ul className="ruled other-bids small">
        {bids
          .filter(({ seller_name }) => seller_name !== winner.seller_name)
          .map((bid) => (
            <li key={bid.seller_name}>
              <div>
                <p className="row">
                  <strong>{formatRupees(bid.price)}</strong> {bid.seller_name}
                  {strengthsOf(bid).map((name) => (
                    <Badge key={name} tone="good">
                      {PRIORITY_LABELS[name]}
                    </Badge>
                  ))}
                </p>
                <p className="hint">
                  {view.sellers.find(({ seller_name }) => seller_name === bid.seller_name)?.item_title}
                </p>
                <p className="hint">
                  {[
                    describeArrival(bid, view),
                    bid.warranty_months > 0
                      ? `${plural(bid.warranty_months, 'month')} of warranty`
                      : 'No warranty',
                    ...bid.addons,
                  ].join(' · ')}
                </p>
              </div>
              <Button
                aria-label={`Take the bid of ${bid.seller_name}`}
                isBusy={take.isPending && take.variables === bid.seller_name}
                onClick={() => !take.isPending && take.mutate(bid.seller_name)}
              >
                Take
              </Button>
            </li>
          ))}
      </ul>
    </section>
  );
}
