import type { ReactNode } from 'react';
import { PROBLEM_NAMES } from '../../shared/deal/problem-words.ts';
import type { Party } from '../../shared/deal/events.ts';
import type { DealView } from '../../shared/deal/schemas.ts';
import { Bubble } from '../ui/bubble.tsx';

/** What each party has said and shown of a problem. */
export function Problem({
  problem,
  reader,
}: {
  problem: DealView['problem'];
  reader: Party | null;
}): ReactNode {
  if (!problem) return null;
  return (
    <section className="stack tight" aria-label="The problem">
      <h3>The problem: {PROBLEM_NAMES[problem.reason].toLowerCase()}</h3>
      <ol className="stack tight messages">
        {problem.remarks.map(({ at, author, text, photos }) => (
          <Bubble
            key={at + author}
            author={author === reader ? 'You' : `The ${author}`}
            at={at}
            text={text || 'See the photos.'}
            isOurs={author === reader}
          >
            <div className="row">
              {photos.map(({ photo_id, url, thumbnail_url }, place) => (
                <a key={photo_id} href={url} target="_blank" rel="noreferrer">
                  <img
                    className="thumbnail"
                    src={thumbnail_url}
                    alt={`The ${author}'s evidence ${place + 1}`}
                  />
                </a>
              ))}
            </div>
          </Bubble>
        ))}
      </ol>
    </section>
  );
}
