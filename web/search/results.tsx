import './search.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Found, Search } from '../../shared/search/schemas.ts';
import { hasStatus } from '../lib/api.ts';
import { formatCount } from '../lib/format.ts';
import { Button } from '../ui/button.tsx';
import { LoadedPart } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { FoundCard } from './cards.tsx';
import { Filters } from './filters.tsx';
import { limitsIn, queryString, type LiveSearch } from './use-search.ts';

interface ResultsProps {
  search: LiveSearch;
  hasUsed: boolean;
  /** Shown when there is nothing to find at all. */
  empty: ReactNode;
}

export function Results(props: ResultsProps): ReactNode {
  const { asked, query, start } = props.search;
  // A link can be written by hand, and trying it again would not help.
  if (hasStatus(query.error, 422))
    return (
      <Notice tone="bad">
        This search cannot be read: {query.error?.message}.{' '}
        <Button
          variant="quiet"
          onClick={() => start({ q: query.error?.message.startsWith('q ') ? '' : asked.q })}
        >
          Start again
        </Button>
      </Notice>
    );
  return <LoadedPart query={query}>{(found) => <Loaded {...props} found={found} />}</LoadedPart>;
}

function Loaded({ search, found, hasUsed, empty }: ResultsProps & { found: Search }): ReactNode {
  const { asked, query, start } = search;
  const { q, budget, quantity, max_delivery_days, sort: _sort, ...filters } = asked;
  const isFiltered = Object.keys(filters).length > 0;
  const all = [...found.items, ...found.listings].toSorted((first, second) => first.rank - second.rank);
  if (all.length === 0 && !q && !isFiltered) return empty;

  const limits = queryString(limitsIn(found.read));
  const words = found.read.words && ` “${found.read.words}”`;
  function grid(match: Found['match'], label: string): ReactNode {
    const cards = all.filter((each) => each.match === match);
    return (
      cards.length > 0 && (
        <section className="stack" aria-label={label}>
          {match === 'some' && <h2>These match only some of your words</h2>}
          <ul className="found-grid">
            {cards.map((each) => (
              <FoundCard
                key={'item_id' in each ? each.item_id : each.listing_id}
                found={each}
                limits={limits}
              />
            ))}
          </ul>
        </section>
      )
    );
  }
  return (
    <div className="results stack" aria-busy={query.isPlaceholderData}>
      <div className="results-head">
        <output className="muted small">
          {all.length === 0
            ? `Nothing on sale${words ? ` matches${words}` : ' is like that'}${isFiltered ? ' with these filters' : ''}.`
            : `${formatCount(found.total, 'result')}${words ? ` for${words}` : ''}`}
        </output>
        {(all.length > 0 || isFiltered) && (
          <Filters search={search} facets={found.facets} hasUsed={hasUsed} />
        )}
      </div>
      {all.length === 0 && isFiltered && (
        <div>
          <Button onClick={() => start({ q, budget, quantity, max_delivery_days })}>Clear the filters</Button>
        </div>
      )}
      {grid('all', 'Matches')}
      {grid('some', 'Partial matches')}
      <Pages search={search} hasMore={found.has_more} />
    </div>
  );
}

function Pages({ search: { asked }, hasMore }: { search: LiveSearch; hasMore: boolean }): ReactNode {
  const page = Number(asked.page ?? 1);
  const link = (to: number, label: string): ReactNode => (
    <Link className="button" to={`?${queryString({ ...asked, page: to > 1 ? String(to) : '' })}`}>
      {label}
    </Link>
  );
  return (
    (page > 1 || hasMore) && (
      <div className="pages row">
        {page > 1 && link(page - 1, 'Previous')}
        <span className="hint">Page {page}</span>
        {hasMore && link(page + 1, 'Next')}
      </div>
    )
  );
}
