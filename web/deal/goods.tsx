import type { ReactNode } from 'react';
import type { DealView } from '../../shared/deal/schemas.ts';
import { CONDITION_NAMES } from '../../shared/listing/kinds.ts';
import { capitalize } from '../lib/format.ts';
import { Facts } from '../ui/facts.tsx';

type Described = Pick<DealView, 'title' | 'description' | 'photo_url' | 'condition' | 'defects'>;

export function Goods({
  deal: { title, description, photo_url, condition, defects },
}: {
  deal: Described;
}): ReactNode {
  if (!description && !photo_url && !condition) return null;
  return (
    <section className="card stack" aria-label="As it was described">
      <h2>As it was described</h2>
      {photo_url && <img className="deal-photo" src={photo_url} alt={title} />}
      {description && <p className="typed small">{description}</p>}
      {condition && (
        <Facts
          facts={{
            Condition: capitalize(CONDITION_NAMES[condition]),
            // An empty list says nothing: the description may tell of a defect.
            'Known defects': defects.join('; ') || null,
          }}
        />
      )}
    </section>
  );
}
