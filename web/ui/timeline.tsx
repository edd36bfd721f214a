import { useState, type ReactNode } from 'react';
import { formatMoment } from '../lib/format.ts';
import { Button } from './button.tsx';

interface TimelineProps {
  /** Oldest first. They are shown newest first. */
  entries: { at: string; text: ReactNode }[];
  shownAtFirst?: number;
}

export function Moment({ at }: { at: string }): ReactNode {
  const [nowMs] = useState(Date.now);
  return <time dateTime={at}>{formatMoment(at, nowMs)}</time>;
}

export function Timeline({ entries, shownAtFirst = 8 }: TimelineProps): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  const items = entries.map(({ at, text }, place) => (
    <li key={place}>
      <p>{text}</p>
      <p className="hint">
        <Moment at={at} />
      </p>
    </li>
  ));
  return (
    <>
      <ol className="timeline">{(isWhole ? items : items.slice(-shownAtFirst)).toReversed()}</ol>
      {entries.length > shownAtFirst && (
        <div>
          <Button variant="quiet" onClick={() => setIsWhole(!isWhole)}>
            {isWhole ? 'Show fewer' : `Show all ${entries.length}`}
          </Button>
        </div>
      )}
    </>
  );
}
