import { drawTalk, playTalks } from '../../shared/conversation/simulation.ts';
import { PACES } from '../../shared/listing/kinds.ts';

const DAYS_ON_SALE = [0, 30];
const HEADINGS = [
  'Pace',
  'Days on sale',
  'Deals',
  'Of talks',
  'Of possible',
  'Median of asking',
  'Under floor',
];

const percent = (share: number | null): string =>
  share === null || Number.isNaN(share) ? '-' : `${(share * 100).toFixed(1)}%`;

export function simulateSelling(count: number, seed: string, asJson: boolean): void {
  const talks = Array.from({ length: count }, (_, id) => drawTalk(seed, id));
  const results = PACES.flatMap((pace) =>
    DAYS_ON_SALE.map((days) => ({ pace, days, ...playTalks(talks, pace, days) })),
  );
  if (results.some(({ underFloor }) => underFloor > 0)) process.exitCode = 1;
  if (asJson) {
    for (const {
      pace,
      days,
      possible,
      closed,
      medianShareOfAsking: median_share_of_asking,
      underFloor: under_floor,
    } of results)
      console.log(
        JSON.stringify({
          pace,
          days_on_sale: days,
          talks: count,
          possible,
          closed,
          median_share_of_asking,
          under_floor,
        }),
      );
    return;
  }
  const rows = results.map(({ pace, days, possible, closed, medianShareOfAsking, underFloor }) =>
    [
      pace,
      days,
      closed,
      percent(closed / count),
      percent(closed / possible),
      percent(medianShareOfAsking),
      underFloor,
    ].map(String),
  );
  console.log(
    `${count} buyers, of whom ${results[0]?.possible} can pay the floor. The seller never answers.\n`,
  );
  for (const row of [HEADINGS, ...rows])
    console.log(
      row
        .map((cell, at) => (at === 0 ? cell.padEnd(8) : cell.padStart(HEADINGS[at]?.length ?? 0)))
        .join('  '),
    );
}
