import { useEffect, useState, type ReactNode } from 'react';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../shared/time.ts';
import { plural } from '../../shared/words.ts';
import { formatMoment } from '../lib/format.ts';

function describeTimeLeft(leftMs: number): string {
  if (leftMs <= 0) return 'time is up';
  if (leftMs < MINUTE_MS) return `${plural(Math.ceil(leftMs / SECOND_MS), 'second')} left`;
  if (leftMs < 2 * HOUR_MS) return `${plural(Math.round(leftMs / MINUTE_MS), 'minute')} left`;
  if (leftMs <= 3 * DAY_MS) return `${plural(Math.round(leftMs / HOUR_MS), 'hour')} left`;
  return `${plural(Math.round(leftMs / DAY_MS), 'day')} left`;
}

/** "4:30 pm (12 minutes left)", kept current. */
export function Deadline({ at }: { at: string }): ReactNode {
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), SECOND_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={at}>
      {formatMoment(at, nowMs)} ({describeTimeLeft(Date.parse(at) - nowMs)})
    </time>
  );
}
