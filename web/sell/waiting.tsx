import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { InboxEntry } from '../../shared/listing/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { hidesMessage } from '../../shared/notice/notice.ts';
import { AnswerForm } from '../chat/answer-form.tsx';
import { EscalationAnswers } from '../chat/seller-price.tsx';
import { KindBadge } from '../inbox/kind-badge.tsx';
import { Deadline } from '../ui/deadline.tsx';

/** What waits on the seller's listings. An offer or a question can be answered on the spot. */
export function Waiting({ entries }: { entries: InboxEntry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section className="stack tight" aria-label="Waiting">
      <h2>Waiting</h2>
      <ul className="card ruled waiting">
        {entries.map((entry) => (
          <Entry key={`${entry.kind}/${entry.conversation_id}`} entry={entry} />
        ))}
      </ul>
    </section>
  );
}

function Entry({ entry }: { entry: InboxEntry }): ReactNode {
  const { kind, listing_id, conversation_id, title, buyer_label, amount, expires_at, text, message_id } =
    entry;
  return (
    <li className="stack tight small">
      <div className="row apart">
        <Link to={`/chats/${conversation_id}`}>
          {buyer_label} · {title}
        </Link>
        <KindBadge kind={kind} />
      </div>
      <p dir="auto">{entry.condition && amount ? `${buyer_label} offers ${formatRupees(amount)}.` : text}</p>
      {expires_at && (
        <p className="hint">
          Due by <Deadline at={expires_at} />
        </p>
      )}
      {kind === 'escalation' && amount && (
        <EscalationAnswers
          offer={amount}
          condition={entry.condition}
          mayDecline
          listingId={listing_id}
          conversationId={conversation_id}
        />
      )}
      {message_id && !hidesMessage(text) && (
        <AnswerForm key={message_id} conversationId={conversation_id} messageId={message_id} />
      )}
    </li>
  );
}
