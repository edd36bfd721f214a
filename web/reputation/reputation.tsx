import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Reputation as Standing, Reputations } from '../../shared/reputation/schemas.ts';
import { MINUTE_MS } from '../../shared/time.ts';
import { get } from '../lib/api.ts';
import { formatCount, formatShare } from '../lib/format.ts';

export const REPUTATIONS_PATH = '/api/reputations';
/** Fewer than the API takes at once. */
const BATCH_SIZE = 50;

let batch: { ids: string[]; reply: Promise<Reputations> } | null = null;

/** A page of cards asks once, for all of them. */
async function recordOf(id: string): Promise<Standing | null> {
  if (!batch || batch.ids.length === BATCH_SIZE) {
    const ids: string[] = [];
    const reply = new Promise((resolve) => setTimeout(resolve)).then(() => {
      if (batch?.ids === ids) batch = null;
      return get<Reputations>(`${REPUTATIONS_PATH}?ids=${ids.join()}`);
    });
    batch = { ids, reply };
  }
  batch.ids.push(id);
  return (await batch.reply).reputations[id] ?? null;
}

function describe({ rating, ratings, completed, on_time_share }: Standing, noun: string): string {
  const parts = [
    rating !== null && `★ ${rating.toFixed(1)} (${ratings})`,
    completed > 0 ? formatCount(completed, noun) : `No ${noun}s yet`,
    on_time_share !== null && `${formatShare(on_time_share)} sent on time`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The record of whoever sells this shop's goods, item or listing. It keeps its line while it loads. */
export function Reputation({ of }: { of: string }): ReactNode {
  const { data } = useQuery({
    queryKey: [REPUTATIONS_PATH, of],
    queryFn: () => recordOf(of),
    staleTime: MINUTE_MS,
  });
  return <span className="hint">{data ? describe(data, 'sale') : '\u00a0'}</span>;
}

export function BuyersRecord({ dealId }: { dealId: string }): ReactNode {
  const path = `/api/deals/${dealId}/buyer`;
  const { data } = useQuery({ queryKey: [path], queryFn: () => get<Standing>(path) });
  return data ? describe(data, 'purchase') : null;
}
