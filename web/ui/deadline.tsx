import { useEffect, useState, type ReactNode } from 'react';
import { SECOND_MS } from '../../shared/time.ts';
import { formatDuration, formatMoment } from '../lib/format.ts';

/** "4:30 pm (12 minutes left)", kept current. */
export function Deadline({ at }: { at: string }): ReactNode {
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), SECOND_MS);
    return () => clearInterval(timer);
  }, []);
  const leftMs = Date.parse(at) - nowMs;
  return (
    <time dateTime={at}>
      {formatMoment(at, nowMs)} ({leftMs > 0 ? `${formatDuration(leftMs)} left` : 'time is up'})
    </time>
  );
}
