import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Search } from '../../shared/search/schemas.ts';
import { useIsTestSite } from '../lib/site.ts';
import { PageTitle } from '../ui/states.tsx';
import { Chips, limitChips } from './chips.tsx';
import { Results } from './results.tsx';
import { SearchBox } from './search-box.tsx';
import { limitsIn, queryString, useSearch } from './use-search.ts';

/** The sentence's goods and limits, at the price of its best match if a shop has one. */
function simulationOf(found: Search | undefined): string {
  if (!found?.read.words) return '/simulate';
  const price = found.items.find(({ match }) => match === 'all')?.price;
  return `/simulate?${queryString({ product: found.read.words, price, ...limitsIn(found.read) })}`;
}

export function SearchPage(): ReactNode {
  const search = useSearch();
  const { q } = search.asked;
  const found = search.query.data;
  const hasLimits = found && Object.values(limitsIn(found.read)).some(Boolean);
  return (
    <div className="stack loose">
      <PageTitle>{q ?? 'Buy'}</PageTitle>
      <div className={q ? 'asking stack' : 'asking opening stack'}>
        {q ? (
          <h1 className="unseen">Search</h1>
        ) : (
          <h1>
            Say what you want. <em>Shops bid for it.</em>
          </h1>
        )}
        <SearchBox search={search} label="What you want" placeholder="kettle under 2k by Friday" />
        {found && (q ?? hasLimits) ? (
          <Chips label="Your limits" chips={limitChips(found.read)} change={search.change} />
        ) : (
          !q && (
            <p className="muted small">
              New and second-hand. Add a budget, a quantity or a day, in English or Hinglish.
            </p>
          )
        )}
        <Link className="small simulate" to={simulationOf(found)}>
          Watch simulated sellers bid{found?.read.words ? ' for this' : ''}
        </Link>
      </div>
      <Results search={search} hasUsed empty={<NothingOnSale />} />
    </div>
  );
}

function NothingOnSale(): ReactNode {
  const isTestSite = useIsTestSite();
  return (
    <section className="card slim stack" aria-label="On sale">
      <h2 className="display">Nothing is on sale yet</h2>
      <p className="muted small">
        Simulated sellers bid for anything that you name, though they send nothing.{' '}
        {isTestSite && (
          <>
            If you run this site, <code>npm run -s underbid -- demo</code> loads a few shops.
          </>
        )}
      </p>
      <div className="actions">
        <Link to="/simulate" className="button primary">
          Try an auction
        </Link>
        <Link to="/sell" className="button">
          Sell something
        </Link>
        <Link to="/shop" className="button">
          Open a shop
        </Link>
      </div>
    </section>
  );
}
