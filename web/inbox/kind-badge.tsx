import type { ReactNode } from 'react';
import type { NoticeKind } from '../../shared/notice/schemas.ts';
import { Badge, type Tone } from '../ui/notice.tsx';

const KINDS: Record<NoticeKind, [label: string, tone: Tone]> = {
  deal: ['Deal', 'neutral'],
  message: ['Message', 'neutral'],
  escalation: ['Your decision', 'caution'],
  blocked: ['Blocked message', 'bad'],
  question: ['Question', 'neutral'],
  account: ['Account', 'neutral'],
};

export function KindBadge({ kind, isPast = false }: { kind: NoticeKind; isPast?: boolean }): ReactNode {
  if (kind === 'escalation' && isPast) return <Badge>Earlier offer</Badge>;
  const [label, tone] = KINDS[kind];
  return <Badge tone={tone}>{label}</Badge>;
}
