import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { subjectPathOf } from '../../shared/moderation/paths.ts';
import { REPORT_REASON_NAMES } from '../../shared/moderation/reports.ts';
import type { SubjectView } from '../../shared/moderation/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { capitalize } from '../lib/format.ts';
import { Bubble } from '../ui/bubble.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Badge, Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { PaidDeals, PersonLink } from './account-page.tsx';
import { DecisionForm } from './decision-form.tsx';
import { useConsole } from './use-console.ts';

type SubjectProps = { subject: SubjectView };

/** Why it needs a person, and its words. */
function Matter({ subject }: SubjectProps): ReactNode {
  const { doubts, reports, passages, messages, pictures, title, price, kind, seller } = subject;
  const isOnShow = doubts.length === 0 && subject.taken_down_for === null && !seller?.suspended_for;
  return (
    <>
      {doubts.length > 0 && (
        <Notice tone="caution" title="Held.">
          {doubts.join(' ')}
        </Notice>
      )}
      {reports.map(({ report_id, by, reason, words }) => (
        <Notice
          key={report_id}
          tone="caution"
          title={`Reported: ${REPORT_REASON_NAMES[reason].toLowerCase()}.`}
        >
          <span className="typed">
            {words && `“${words}” `}By <PersonLink {...by} />
          </span>
        </Notice>
      ))}
      {passages.length + messages.length > 0 && (
        <section className="evidence stack tight" aria-label={`The words of ${title}`}>
          <p className="row">
            {pictures.map((url) => (
              <a key={url} href={url} target="_blank" rel="noreferrer">
                <img
                  className="thumbnail"
                  src={url}
                  alt="What the seller shows"
                  loading="lazy"
                  referrerPolicy="no-referrer"
                />
              </a>
            ))}
          </p>
          {price && <strong>{formatRupees(price)}</strong>}
          <p className="typed small">{passages.join('\n')}</p>
          {kind === 'shop' && isOnShow && <Link to={`/shops/${subject.subject_id}`}>See what it sells</Link>}
          <ol className="stack tight messages">
            {messages.map(({ seq, at, author, text }) => (
              <Bubble key={seq} author={`The ${author}`} at={at} text={text} isOurs={author !== 'buyer'} />
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

const KindBadge = ({ subject }: SubjectProps): ReactNode => (
  <Badge>{capitalize(subject.kind ?? 'deleted')}</Badge>
);

export function SubjectCard({ subject }: SubjectProps): ReactNode {
  return (
    <article className="card stack tight">
      <h2>
        <Link to={subjectPathOf(subject.subject_id)}>{subject.title}</Link> <KindBadge subject={subject} />
      </h2>
      <Matter subject={subject} />
    </article>
  );
}

export function SubjectPage(): ReactNode {
  const path = `/api/operator/subjects/${encodeURIComponent(useParams().id ?? '')}`;
  return (
    <LoadedPage query={useConsole<SubjectView>(path)}>
      {(subject) => (
        <div className="stack" key={path}>
          <PageTitle>{subject.title}</PageTitle>
          <h1>{subject.title}</h1>
          <div className="columns">
            <div className="card stack tight">
              <p>
                <KindBadge subject={subject} />
              </p>
              {subject.taken_down_for !== null && (
                <Notice title="Taken down.">{subject.taken_down_for}</Notice>
              )}
              <Matter subject={subject} />
              <Facts
                facts={{
                  Seller: subject.seller && <PersonLink {...subject.seller} />,
                  Buyer: subject.buyer && <PersonLink {...subject.buyer} />,
                  'Part of': subject.parent_id && (
                    <Link to={subjectPathOf(subject.parent_id)}>
                      {subject.kind === 'chat' ? 'Its listing' : 'Its shop'}
                    </Link>
                  ),
                }}
              />
            </div>
            <div className="stack">
              <DecisionForm path={path} actions={subject.decisions} doubtsKey={subject.doubts_key} />
              <PaidDeals paid_deals={subject.paid_deals} />
            </div>
          </div>
        </div>
      )}
    </LoadedPage>
  );
}
