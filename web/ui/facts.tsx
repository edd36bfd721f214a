import type { ReactNode } from 'react';

interface FactsProps {
  facts: Record<string, ReactNode>;
  /** `rows` puts each value beside its name; `inline` puts it underneath, with the pairs side by side. */
  layout?: 'rows' | 'inline';
}

/** A fact whose value is null is left out. */
export function Facts({ facts, layout = 'rows' }: FactsProps): ReactNode {
  return (
    <dl className={`facts ${layout}`}>
      {Object.entries(facts)
        .filter(([, value]) => value !== null)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
