import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { ERASED_NAME } from '../../shared/account/deletion.ts';
import { Link } from 'react-router';
import type { ChatLine } from '../../shared/conversation/schemas.ts';
import { DELETED } from '../../shared/listing/step-words.ts';
import { Bubble } from '../ui/bubble.tsx';
import { Button } from '../ui/button.tsx';
import { MaskedHint } from '../ui/masked-hint.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useSellerAction, type ChatProps } from './use-chat.ts';

export function ChatLog({ chat }: ChatProps): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const ownLastSeq = chat.lines.findLast(({ author }) => author === chat.role)?.seq;

  // Someone who has scrolled back is reading, and is left there until they write.
  useLayoutEffect(() => {
    if (ownLastSeq !== undefined) log.current?.scrollTo({ top: 0 });
  }, [ownLastSeq]);

  return (
    <div className="chat-log" role="log" aria-label="Messages" ref={log}>
      <ol>
        <li className="line-notice hint">
          {openingOf({ chat })} {/* Its focus is also what lets a keyboard scroll the log. */}
          {chat.listing.is_deleted ? (
            <Link to={chat.role === 'seller' ? '/sell' : '/items'}>{DELETED}</Link>
          ) : (
            <Link to={`/items/${chat.listing.listing_id}`}>Answers come from the listing.</Link>
          )}
        </li>
        {chat.lines.map((line) =>
          line.author === 'notice' ? (
            <li key={line.seq} className="line-notice hint">
              {line.text}
            </li>
          ) : (
            <Message key={line.seq} chat={chat} line={line} />
          ),
        )}
        {chat.unanswered.length > 0 && (
          <li className="line-notice hint">
            {chat.role === 'buyer'
              ? 'Sent. The answer will come here, also if you leave.'
              : 'Your agent has yet to screen and answer this.'}
          </li>
        )}
      </ol>
    </div>
  );
}

function openingOf({ chat: { role, is_demo, buyer_label, seller_name } }: ChatProps): string {
  if (is_demo) return 'This buyer is simulated. It cannot hold the item, and it counts as no sale.';
  if (role === 'seller') return `${buyer_label} opened this chat.`;
  if (seller_name === ERASED_NAME) return 'The seller has deleted their account.';
  return `You are talking to ${seller_name || 'the seller'}’s agent.`;
}

function Message({ chat, line }: ChatProps & { line: ChatLine }): ReactNode {
  const isOurs = (line.author === 'buyer') === (chat.role === 'buyer');
  const names =
    chat.role === 'buyer'
      ? { buyer: 'You', agent: 'Seller’s agent', seller: chat.seller_name || 'The seller', notice: '' }
      : { buyer: chat.buyer_label, agent: 'Your agent', seller: 'You', notice: '' };
  // The agent answers in turn. The seller may come to a question much later.
  const asked =
    line.author === 'seller' &&
    line.reply_to &&
    chat.lines.find(({ message_id }) => message_id === line.reply_to);
  return (
    <Bubble author={names[line.author]} at={line.at} text={line.text} isOurs={isOurs}>
      {asked && (
        <p className="hint">
          In answer to “<bdi>{asked.text}</bdi>”
        </p>
      )}
      {line.is_masked && line.author === chat.role && <MaskedHint writer={chat.role} />}
      {chat.role === 'seller' && line.author === 'buyer' && <Screening chat={chat} line={line} />}
    </Bubble>
  );
}

function Screening({
  chat,
  line: { is_blocked, warnings, message_id },
}: ChatProps & { line: ChatLine }): ReactNode {
  const overrule = useSellerAction(chat.conversation_id);
  if (!is_blocked && warnings.length === 0) return null;
  return (
    <>
      <div className={is_blocked ? 'notice bad' : 'notice caution'}>
        <p>
          <strong>{is_blocked ? 'Blocked as a likely scam.' : 'Take care.'}</strong> {warnings.join(' ')}
        </p>
        {is_blocked && message_id && (
          <Button
            variant="quiet"
            isBusy={overrule.isPending}
            onClick={() => overrule.mutate({ action: 'overrule', message_id })}
          >
            Overrule and let it through
          </Button>
        )}
      </div>
      <ErrorNotice error={overrule.error} />
    </>
  );
}
