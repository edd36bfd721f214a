import type { ReactNode } from 'react';
import { BOOKED, isOneOf, STATES } from '../../shared/deal/states.ts';
import { formatDateTime } from '../lib/format.ts';
import { Notice } from '../ui/notice.tsx';
import { LabelButton } from './label-button.tsx';
import type { DealProps } from './use-deal.ts';

/** The label while the seller has the parcel, and each failed delivery while the courier has it. */
export function ParcelNews({ deal }: DealProps): ReactNode {
  const { status, label_url, awb, failed_deliveries } = deal;
  if (label_url && awb && isOneOf(BOOKED, status))
    return <LabelButton key={awb} path={label_url} awb={awb} />;
  if (STATES[status].listing !== 'SHIPPING') return null;
  return failed_deliveries.map(({ at, reason }, index) => (
    <Notice key={index} tone="caution" title={`Delivery attempt ${index + 1} failed.`}>
      {reason ?? 'The courier gave no reason.'} <span className="hint">{formatDateTime(at)}</span>
    </Notice>
  ));
}
