import './inbox.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { hidesMessage } from '../../shared/notice/notice.ts';
import type { Notice } from '../../shared/notice/schemas.ts';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { SignInHint } from '../account/sign-in-hint.tsx';
import { AnswerForm } from '../chat/answer-form.tsx';
import { Button } from '../ui/button.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { OlderPages } from '../ui/loaded.tsx';
import { Badge, ErrorNotice } from '../ui/notice.tsx';
import { LoadFailed, Loading, PageMessage, PageTitle } from '../ui/states.tsx';
import { Moment } from '../ui/timeline.tsx';
import { KindBadge } from './kind-badge.tsx';
import { useInbox, useMarkSeen } from './use-inbox.ts';

const MAX_MARKED_AT_ONCE = 500;

export function InboxPage(): ReactNode {
  const inbox = useInbox();
  const marking = useMarkSeen();
  if (!inbox.data)
    return inbox.error ? <LoadFailed error={inbox.error} onRetry={inbox.refetch} /> : <Loading />;

  const toDo = inbox.data[0]?.to_do ?? [];
  const news = inbox.data.flatMap((page) => page.notices);
  if (toDo.length + news.length === 0) {
    return (
      <PageMessage title="Nothing in your inbox" action={null}>
        News of your deals, messages and anything that needs you appear here as they happen. <SignInHint />
      </PageMessage>
    );
  }

  const unseen = news.filter(({ is_seen }) => !is_seen).slice(0, MAX_MARKED_AT_ONCE);
  const markAll = (): void => marking.mutate({ notice_ids: unseen.map(({ notice_id }) => notice_id) });
  return (
    <div className="narrow stack loose">
      <PageTitle>Your inbox</PageTitle>
      <h1>Your inbox</h1>
      <section className="stack tight" aria-label="To do">
        <h2>To do</h2>
        {toDo.length > 0 ? (
          <Notices notices={toDo} />
        ) : (
          <p className="card small muted">Nothing needs you now.</p>
        )}
      </section>
      {news.length > 0 && (
        <section className="stack tight" aria-label="News">
          <div className="row apart">
            <h2>News</h2>
            {unseen.length > 0 && (
              <Button variant="quiet" isBusy={marking.isPending} onClick={markAll}>
                Mark these as read
              </Button>
            )}
          </div>
          <ErrorNotice error={marking.error} />
          <Notices notices={news} />
          <OlderPages list={inbox} />
        </section>
      )}
      <GuestReminder />
    </div>
  );
}

function Notices({ notices }: { notices: Notice[] }): ReactNode {
  const { mutate: markSeen } = useMarkSeen();
  return (
    <ul className="card link-list">
      {notices.map(
        ({ notice_id, at, kind, title, text, path, step, is_seen, conversation_id, message_id }) => (
          <li key={notice_id}>
            <Link to={path} onClick={() => !is_seen && markSeen({ notice_ids: [notice_id] })}>
              <div className="stack tight small">
                <p className="row">
                  <strong>{title}</strong>
                  {kind !== 'deal' && <KindBadge kind={kind} isPast={!step} />}
                  {!is_seen && <Badge tone="good">New</Badge>}
                </p>
                <p dir="auto">
                  {text} {step && step.text !== text && <strong>{step.text}</strong>}
                </p>
                <p className="hint">
                  {step?.due_at ? (
                    <>
                      Due by <Deadline at={step.due_at} />
                    </>
                  ) : (
                    <Moment at={at} />
                  )}
                </p>
              </div>
            </Link>
            {step && conversation_id && message_id && !hidesMessage(text) && (
              <div className="notice-answer">
                <AnswerForm conversationId={conversation_id} messageId={message_id} />
              </div>
            )}
          </li>
        ),
      )}
    </ul>
  );
}
