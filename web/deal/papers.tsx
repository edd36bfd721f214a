import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { PaperList } from '../../shared/papers/schemas.ts';
import { get } from '../lib/api.ts';
import { formatDateTime } from '../lib/format.ts';
import { LoadedPart } from '../ui/loaded.tsx';
import { dealPath, type DealProps } from './use-deal.ts';

export function Papers({ deal }: DealProps): ReactNode {
  const path = `${dealPath(deal)}/papers`;
  const isPaid = Boolean(deal.settlement?.paid_at) || deal.status === 'HANDED_OVER';
  const query = useQuery({
    // Any step of the deal may have issued one.
    queryKey: [path, deal.seq],
    queryFn: () => get<PaperList>(path),
    enabled: isPaid,
    placeholderData: keepPreviousData,
  });
  if (!isPaid) return null;
  return (
    <section className="card stack" aria-label="Papers">
      <h2>Papers</h2>
      <LoadedPart query={query}>
        {({ papers }) =>
          papers.map(({ title, number, issued_at, amount, note, url }) => (
            <div key={url}>
              <a href={url} download>
                {title} {number} (PDF)
              </a>
              <p className="hint">
                {[formatRupees(amount), formatDateTime(issued_at), note ?? []].flat().join(' · ')}
              </p>
            </div>
          ))
        }
      </LoadedPart>
    </section>
  );
}
