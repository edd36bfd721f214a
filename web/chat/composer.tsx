import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { MAX_MESSAGE_LENGTH } from '../../shared/reader/types.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { actAsSeller, postToChat, type ChatProps } from './use-chat.ts';

export function BuyerComposer({ chat }: ChatProps): ReactNode {
  return (
    <Composer
      placeholder={chat.standing_price === null ? 'Write a message' : 'Ask, or name a price'}
      quickReplies={chat.standing_price === null ? [] : chat.quick_replies}
      send={(text) => postToChat(chat.conversation_id, 'messages', { text })}
    />
  );
}

export function SellerComposer({ chat }: ChatProps): ReactNode {
  return (
    <Composer
      placeholder="Write to the buyer"
      quickReplies={[]}
      send={(text) => actAsSeller(chat.conversation_id, { action: 'write', text })}
    />
  );
}

interface ComposerProps {
  placeholder: string;
  quickReplies: string[];
  send: (text: string) => Promise<unknown>;
}

function Composer({ placeholder, quickReplies, send }: ComposerProps): ReactNode {
  const [draft, setDraft] = useState('');
  const message = useMutation({
    mutationFn: send,
    // One at a time, so that messages arrive in the order they were written.
    scope: { id: 'chat message' },
    onError: (_error, text) => setDraft((typedSince) => `${text} ${typedSince}`.trim()),
  });
  return (
    <div className="stack tight">
      {quickReplies.length > 0 && (
        <div className="quick-replies">
          {quickReplies.map((reply) => (
            <Button key={reply} onClick={() => message.mutate(reply)}>
              {reply}
            </Button>
          ))}
        </div>
      )}
      <ErrorNotice error={message.error} />
      <form
        className="composer"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim()) message.mutate(draft);
          setDraft('');
        }}
      >
        <div className="control">
          <input
            aria-label="Your message"
            autoComplete="off"
            enterKeyHint="send"
            placeholder={placeholder}
            maxLength={MAX_MESSAGE_LENGTH}
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
          />
        </div>
        <Button type="submit">
          {message.isPending && <span className="spinner" />}
          Send
        </Button>
      </form>
    </div>
  );
}
