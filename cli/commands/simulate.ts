import { DEFAULT_SEED } from '../../shared/market/simulated-sellers.ts';
import { FAULTS } from '../../shared/market/simulation/audit.ts';
import { drawMarket } from '../../shared/market/simulation/draw-market.ts';
import { runMarket, type NamedMarket, type Outcome } from '../../shared/market/simulation/run.ts';
import { marketLineSchema } from '../../shared/market/simulation/schemas.ts';
import { summarise, tally, type Spread, type Tally } from '../../shared/market/simulation/summary.ts';
import { UserError } from '../../shared/user-error.ts';
import { readJsonLines } from '../json-lines.ts';
import { simulateSelling } from './simulate-selling.ts';

const DEFAULT_MARKETS = 1000;
const MAX_MARKETS = 100_000;
const MAX_SELLER_ROWS = 20;

interface Options {
  selling?: boolean;
  markets?: string;
  seed?: string;
  json?: boolean;
}

type Row = [label: string, value: string | number];

function countOf({ markets = String(DEFAULT_MARKETS) }: Options): number {
  const count = Number(markets);
  if (!/^\d+$/.test(markets) || count < 1 || count > MAX_MARKETS) {
    throw new UserError(`--markets must be a whole number from 1 to ${MAX_MARKETS}`);
  }
  return count;
}

function drawMarkets(options: Options): NamedMarket[] {
  return Array.from({ length: countOf(options) }, (_, id) => drawMarket(options.seed ?? DEFAULT_SEED, id));
}

async function readMarkets(file: string, options: Options): Promise<NamedMarket[]> {
  if (options.markets !== undefined || options.seed !== undefined) {
    throw new UserError('--markets and --seed are for drawn markets; give either them or a file');
  }
  const markets = await readJsonLines(file, marketLineSchema);
  if (markets.length === 0) throw new UserError(`${file} holds no markets`);
  return markets;
}

function toLine({ id }: NamedMarket, { deal, rounds }: Outcome): string {
  return JSON.stringify({
    id,
    deal,
    rounds: rounds.map(({ number, offers }) => ({ round_number: number, offers })),
  });
}

function percent(share: number | null): string {
  return share === null ? '-' : `${(share * 100).toFixed(1)}%`;
}

function spreadRows(label: string, spread: Spread | null, format: (value: number) => string): Row[] {
  return (['mean', 'median', 'p95'] as const).map((key) => [
    `${label}, ${key}`,
    spread ? format(spread[key]) : '-',
  ]);
}

function toTable(tallies: Tally[]): string {
  const summary = summarise(tallies);
  const groups: Row[][] = [
    [
      ['Markets', summary.markets],
      ['Deals', summary.deals],
      ['No deals', summary.markets - summary.deals],
      ['Possible deals', summary.possibleDeals],
      ['Possible deals closed', percent(summary.closedShare)],
      ['Won by the seller with the best contract', percent(summary.bestSellerShare)],
    ],
    [
      ...spreadRows('Price against retail', summary.shareOfRetail, percent),
      ...spreadRows("Winner's margin above its floor", summary.winnerMargin, percent),
      ['Distinct prices', summary.distinctPrices],
    ],
    summary.wins.slice(0, MAX_SELLER_ROWS).map(([name, count]) => [`Wins: ${name}`, count]),
    spreadRows('Last round', summary.lastRound, (round) => String(Number(round.toFixed(2)))),
    FAULTS.map((fault) => [
      `Violations: ${fault}`,
      tallies.filter(({ faults }) => faults.includes(fault)).length,
    ]),
  ];
  const width = Math.max(...groups.flat().map(([label]) => label.length));
  return groups
    .map((rows) =>
      rows.map(([label, value]) => `${label.padEnd(width)}  ${String(value).padStart(7)}`).join('\n'),
    )
    .join('\n\n');
}

export async function simulate(file: string | undefined, options: Options): Promise<void> {
  if (options.selling) {
    if (file !== undefined) throw new UserError('--selling draws its own buyers, and takes no file');
    return simulateSelling(countOf(options), options.seed ?? DEFAULT_SEED, options.json === true);
  }
  const markets = file === undefined ? drawMarkets(options) : await readMarkets(file, options);
  const tallies = markets.map((market) => {
    const outcome = runMarket(market);
    if (options.json) console.log(toLine(market, outcome));
    return tally(market, outcome);
  });
  if (!options.json) console.log(toTable(tallies));

  const faulty = tallies.find(({ faults }) => faults.length > 0);
  if (faulty) {
    console.error(`underbid: the first violation is in market ${faulty.id}: ${faulty.faults.join(', ')}`);
    process.exitCode = 1;
  }
}
