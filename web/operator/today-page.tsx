import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { FirstPage } from '../../shared/moderation/schemas.ts';
import { formatCount, formatDateTime } from '../lib/format.ts';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { CaseList } from './case-list.tsx';
import { SubjectCard } from './subject-page.tsx';
import { useConsole } from './use-console.ts';

export function TodayPage(): ReactNode {
  return (
    <LoadedPage query={useConsole<FirstPage>('/api/operator/overview')}>
      {({ deals, more_deals, subjects, more_subjects, providers, sales, held, commission }) => (
        <div className="stack">
          <PageTitle>What needs a person</PageTitle>
          <h1>What needs a person</h1>
          {providers.map(({ text, since }) => (
            <Notice key={text} tone="bad" title={`Since ${formatDateTime(since)}:`}>
              {text}
            </Notice>
          ))}
          <div className="console-columns">
            <div className="stack">
              <CaseList deals={deals} empty="No deal needs you." />
              {more_deals > 0 && (
                <Notice>And {formatCount(more_deals, 'more deal')}, listed as these are dealt with.</Notice>
              )}
              {subjects.map((subject) => (
                <SubjectCard key={subject.subject_id} subject={subject} />
              ))}
              {more_subjects > 0 && (
                <Notice>
                  And {more_subjects} more that are reported or held, listed as these are dealt with.
                </Notice>
              )}
            </div>
            <section className="card stack" aria-label="Totals">
              <h2>Totals</h2>
              <Facts
                facts={{
                  'Sales, less refunds': formatRupees(sales),
                  'Held for sellers': formatRupees(held),
                  Commission: formatRupees(commission),
                }}
              />
            </section>
          </div>
        </div>
      )}
    </LoadedPage>
  );
}
