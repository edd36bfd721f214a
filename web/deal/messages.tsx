import type { ReactNode } from 'react';
import { Bubble } from '../ui/bubble.tsx';
import { Composer } from '../ui/composer.tsx';
import { MaskedHint } from '../ui/masked-hint.tsx';
import { dealPath, postStep, type DealProps } from './use-deal.ts';

export function Messages({ deal, className }: DealProps & { className: string }): ReactNode {
  const { messages, can_write, role } = deal;
  if (!can_write && messages.length === 0) return null;
  const other = role === 'buyer' ? 'seller' : 'buyer';
  return (
    <section className={`${className} stack`} aria-label="Messages">
      <h2>Messages</h2>
      <ol className="stack tight messages" aria-live="polite">
        {messages.map(({ message_id, at, author, text, is_masked, warnings }) => (
          <Bubble
            key={message_id}
            author={author === role ? 'You' : deal.other_party || `The ${other}`}
            at={at}
            text={text}
            isOurs={author === role}
          >
            {is_masked && author === role && <MaskedHint writer={role} />}
            {warnings.length > 0 && (
              <p className="notice caution">
                <strong>Take care.</strong> {warnings.join(' ')}
              </p>
            )}
          </Bubble>
        ))}
      </ol>
      {can_write && (
        <Composer
          key={deal.deal_id}
          threadId={deal.deal_id}
          placeholder={`Write to the ${other}`}
          send={(text) => postStep(deal, `${dealPath(deal)}/messages`, { text })}
        />
      )}
    </section>
  );
}
