import './net-estimate.css';
import type { ReactNode } from 'react';
import { USUAL_PARCELS } from '../../shared/deal/parcels.ts';
import type { TaxpayerView } from '../../shared/earnings/schemas.ts';
import { ratesFor } from '../../shared/ledger/rates.ts';
import { estimateStatement } from '../../shared/ledger/statement.ts';
import type { Category } from '../../shared/listing/kinds.ts';
import {
  formatPaise,
  MAX_PRICE_PAISE,
  parseTypedAmount,
  roundPaise,
  scalePaise,
  toPaise,
  toRupees,
} from '../../shared/money.ts';
import type { Shop } from '../../shared/shop/schemas.ts';
import { STANDARD_RATE_PERCENT } from '../../shared/tax/gst.ts';
import { StatementLines } from '../deal/statement.tsx';
import { listingPath, type Listing } from '../items/use-listing.ts';
import { useSite } from '../lib/site.ts';
import { useView } from '../lib/use-live-view.ts';

interface Priced {
  /** As typed. One that is no amount, or that repeats another, is left out. */
  prices: string[];
}

interface NetEstimateProps extends Priced {
  category?: Category | null;
  /** The GST within the price, for a shop with a GSTIN. */
  gstPercent?: number | null;
  byCourier?: boolean;
  inPerson?: boolean;
}

const RUPEE_PAISE = 100;

/** What a seller would be left with at each price. */
export function NetEstimate({
  prices,
  category,
  gstPercent = null,
  byCourier = true,
  inPerson = false,
}: NetEstimateProps): ReactNode {
  const tariff = useSite().data?.tariff;
  const { data: taxpayer } = useView<TaxpayerView>('/api/earnings/taxpayer', {});
  const amounts = [...new Set(prices.map((typed) => parseTypedAmount(typed) ?? 0))].filter(
    (paise) => paise > 0 && paise <= MAX_PRICE_PAISE,
  );
  if (!tariff || amounts.length === 0) return null;
  const estimates = (byCourier ? amounts : []).map((paise) => {
    const rates = ratesFor(tariff, {
      gstPercent,
      isIndividual: taxpayer?.is_individual ?? gstPercent === null,
      soldPaise: toPaise(taxpayer?.sold_this_year ?? 0) + paise,
    });
    return { paise, ...estimateStatement(paise, USUAL_PARCELS[category ?? 'other'], rates) };
  });
  return (
    <div className="net-estimate">
      {estimates.map(({ paise, ...statement }) => (
        <details key={paise}>
          <summary>
            Of {formatPaise(paise)} you would net about{' '}
            {formatPaise(roundPaise(toPaise(statement.net), RUPEE_PAISE))}
            {inPerson && ' by courier'}
          </summary>
          <StatementLines statement={statement} />
        </details>
      ))}
      {inPerson && <p className="hint">Handed over in person, the whole price is yours.</p>}
    </div>
  );
}

export function ListingNet({ listingId, prices }: Priced & { listingId: string }): ReactNode {
  const { data: listing } = useView<Listing>(listingPath(listingId));
  if (!listing?.is_owner) return null;
  const { category, allows_courier, allows_handover } = listing;
  return (
    <NetEstimate prices={prices} category={category} byCourier={allows_courier} inPerson={allows_handover} />
  );
}

interface ShopNetProps {
  shop: Shop | null;
  /** As typed. A blank `floor` follows `dropPercent`, and a blank rate is the shop's. */
  item: { price: string; floor?: string; gst_rate_percent?: string };
  dropPercent?: number | null;
}

export function ShopNet({ shop, item, dropPercent = shop?.max_drop_percent }: ShopNetProps): ReactNode {
  const lowestPaise = scalePaise(parseTypedAmount(item.price) ?? 0, (100 - (dropPercent ?? 0)) / 100);
  const ratePercent = Number(item.gst_rate_percent || (shop?.gst_rate_percent ?? STANDARD_RATE_PERCENT));
  return (
    <NetEstimate
      prices={[item.price, item.floor?.trim() || toRupees(lowestPaise)]}
      gstPercent={shop?.gstin ? ratePercent : null}
    />
  );
}
