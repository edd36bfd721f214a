import './figures.css';
import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { ShopFigures } from '../../shared/shop/schemas.ts';
import { formatCount } from '../lib/format.ts';

const DAY = new Intl.DateTimeFormat('en-IN', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const formatDay = (date: string): string => DAY.format(new Date(date));
const formatPercent = (percent: number | null): string => (percent === null ? '–' : `${percent}%`);

/** What the agent has been worth. Until it has bid there is nothing to add up. */
export function Figures({ figures }: { figures: ShopFigures }): ReactNode {
  const { auctions, wins, sales, lost_on_price, lost_on_terms, days } = figures;
  if (auctions === 0) return null;
  const tiles = [
    ['Revenue', formatRupees(figures.revenue), `from ${formatCount(sales, 'paid order')}`],
    [
      'Win rate',
      formatPercent(figures.win_rate_percent),
      `${wins} of ${formatCount(auctions, 'auction')}, paid or not`,
    ],
    [
      'Average discount',
      formatPercent(figures.average_discount_percent),
      'off your list price, on paid orders',
    ],
    [
      'Lost by',
      formatPercent(figures.average_loss_percent),
      `dearer than the winner, in ${lost_on_price} of ${formatCount(lost_on_price + lost_on_terms, 'lost auction')}`,
    ],
  ];
  return (
    <section className="card stack" aria-label="What your agent is worth">
      <h2>Your agent’s last {days.length} days</h2>
      <dl className="figures">
        {tiles.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <strong>{value}</strong> {note}
            </dd>
          </div>
        ))}
      </dl>
      <DailyChart days={days} />
    </section>
  );
}

function DailyChart({ days }: Pick<ShopFigures, 'days'>): ReactNode {
  const most = Math.max(...days.map((day) => day.auctions));
  const active = days.filter((day) => day.auctions > 0);
  return (
    <figure className="daily">
      <figcaption className="row apart">
        <span>Auctions a day, up to {most}</span>
        <span>
          <i className="won" /> won <i /> not won
        </span>
      </figcaption>
      <div className="bars" aria-hidden="true">
        {days.map(({ date, auctions, wins }) => (
          <div key={date} title={`${formatDay(date)}: won ${wins} of ${auctions}`}>
            <i style={{ height: `${(100 * (auctions - wins)) / most}%` }} />
            <i className="won" style={{ height: `${(100 * wins) / most}%` }} />
          </div>
        ))}
      </div>
      <div className="row apart" aria-hidden="true">
        <span>{days[0] && formatDay(days[0].date)}</span>
        <span>Today</span>
      </div>
      <details>
        <summary>Show as a table</summary>
        <table>
          <thead>
            <tr>
              {['Day in India', 'Auctions', 'Won', 'Revenue'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {active.map(({ date, auctions, wins, revenue }) => (
              <tr key={date}>
                <th scope="row">{formatDay(date)}</th>
                <td>{auctions}</td>
                <td>{wins}</td>
                <td>{formatRupees(revenue)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
