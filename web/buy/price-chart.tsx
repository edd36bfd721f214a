import type { ReactNode } from 'react';
import { MAX_ROUNDS } from '../../shared/market/types.ts';
import { formatPaise, formatRupees, toPaise } from '../../shared/money.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { LineChart } from '../ui/line-chart.tsx';
import { leadingOffer, offersIn } from './standing.ts';

const ROUNDS = Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1);

export function PriceChart({ view }: { view: NegotiationView }): ReactNode {
  const offers = offersIn(view);
  const highlighted = leadingOffer(view) ?? view.closest_offer;
  const series = view.sellers.map(({ seller_name }) => ({
    name: seller_name,
    isHighlighted: seller_name === highlighted?.seller_name,
    values: ROUNDS.map((round) => {
      const offer = offers.find((made) => made.seller_name === seller_name && made.round_number === round);
      return offer ? toPaise(offer.price) : null;
    }),
  }));
  return (
    <section className="card stack tight" aria-label="Prices by round">
      <div className="row apart">
        <h2>Prices by round</h2>
        <p className="hint">The shaded band is within your budget</p>
      </div>
      <LineChart
        summary={`Each seller’s price by round, against your budget of ${formatRupees(view.budget)}. A table of the figures follows.`}
        columnTitle="Round"
        columns={ROUNDS.map(String)}
        series={series}
        limit={{ name: 'Budget', value: toPaise(view.budget) }}
        anchor={toPaise(view.reference_price)}
        format={formatPaise}
      />
    </section>
  );
}
