import { indianDate } from '../deal/slots.ts';
import type { Paise } from '../money.ts';
import type { Rates } from './postings.ts';
import type { Tariff } from './schemas.ts';

export const DEFAULT_TARIFF: Tariff = { commission_percent: 0, tcs_percent: 0.5, tds_percent: 0.1 };

const TDS_FREE_PAISE = 5_00_000_00;

/** The first of April, in India. */
export function financialYearStart(atMs: number): Date {
  const [year = 0, month = 0] = indianDate(atMs).split('-').map(Number);
  return new Date(`${month < 4 ? year - 1 : year}-04-01T00:00+05:30`);
}

export interface Taxpayer {
  /** The GST within the price. Null for a seller with no GSTIN, who bears no TCS. */
  gstPercent: number | null;
  isIndividual: boolean;
  /** In this financial year, with this sale. */
  soldPaise: Paise;
}

export function ratesFor(tariff: Tariff, { gstPercent, isIndividual, soldPaise }: Taxpayer): Rates {
  return {
    commission_percent: tariff.commission_percent,
    gst_percent: gstPercent ?? 0,
    tcs_percent: gstPercent === null ? 0 : tariff.tcs_percent,
    tds_percent: isIndividual && soldPaise <= TDS_FREE_PAISE ? 0 : tariff.tds_percent,
  };
}
