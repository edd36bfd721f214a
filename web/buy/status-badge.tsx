import type { ReactNode } from 'react';
import type { NegotiationStatus } from '../../shared/negotiation/schemas.ts';
import { Badge, type Tone } from '../ui/notice.tsx';

const BADGES: Record<NegotiationStatus, [label: string, tone: Tone]> = {
  CREATED: ['Not started', 'neutral'],
  RUNNING: ['Bidding', 'neutral'],
  NO_DEAL: ['No deal', 'neutral'],
  DEAL_FOUND: ['Waiting for you', 'caution'],
  AUTHORIZED: ['Authorized', 'caution'],
  ORDER_CREATED: ['Awaiting payment', 'caution'],
  PAID: ['Paid', 'good'],
  DECLINED: ['Declined', 'neutral'],
  EXPIRED: ['Expired', 'neutral'],
  REFUNDED: ['Refunded', 'neutral'],
};

export function StatusBadge({ status }: { status: NegotiationStatus }): ReactNode {
  const [label, tone] = BADGES[status];
  return <Badge tone={tone}>{label}</Badge>;
}
