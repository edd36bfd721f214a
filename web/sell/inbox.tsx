import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { InboxEntry } from '../../shared/listing/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { EscalationAnswers } from '../chat/seller-price.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { Badge, type Tone } from '../ui/notice.tsx';

const KINDS: Record<InboxEntry['kind'], [label: string, tone: Tone]> = {
  escalation: ['Your decision', 'caution'],
  deal: ['Deal', 'good'],
  blocked: ['Blocked message', 'bad'],
  question: ['Question', 'neutral'],
};

export function Inbox({ entries }: { entries: InboxEntry[] }): ReactNode {
  return (
    <section className="stack tight" aria-label="Inbox">
      <h2>Inbox</h2>
      {entries.length === 0 && (
        <p className="card small muted">
          Nothing needs you. Close offers and deals appear here as they happen.
        </p>
      )}
      <InboxCards entries={entries} />
    </section>
  );
}

export function InboxCards({ entries }: { entries: InboxEntry[] }): ReactNode {
  return entries.map((entry) => <InboxCard key={`${entry.kind}/${entry.conversation_id}`} entry={entry} />);
}

function InboxCard({ entry }: { entry: InboxEntry }): ReactNode {
  const { kind, listing_id, conversation_id, title, buyer_label, amount, expires_at, text } = entry;
  const [label, tone] = KINDS[kind];
  return (
    <article
      className={kind === 'escalation' ? 'card stack chosen' : 'card stack'}
      aria-label={`${label}: ${buyer_label}`}
    >
      <div className="stack tight">
        <div className="row apart small">
          <Badge tone={tone}>{label}</Badge>
          <Link to={`/chats/${conversation_id}`}>Open the chat</Link>
        </div>
        <p>
          <strong>
            {buyer_label}
            {amount && `${kind === 'escalation' ? ' offers' : ' at'} ${formatRupees(amount)}`}.
          </strong>{' '}
          {text}
        </p>
        <p className="hint">
          {title}
          {expires_at && (
            <>
              {' · '}
              {kind === 'escalation' ? 'Answer' : 'Next step'} by <Deadline at={expires_at} />
            </>
          )}
        </p>
      </div>
      {kind === 'escalation' && amount && (
        <EscalationAnswers offer={amount} listingId={listing_id} conversationId={conversation_id} />
      )}
    </article>
  );
}
