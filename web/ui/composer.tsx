import './messages.css';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { MAX_MESSAGE_LENGTH } from '../../shared/reader/types.ts';
import { readStored, writeStored } from '../lib/stored.ts';
import { Button } from './button.tsx';
import { ErrorNotice } from './notice.tsx';

interface ComposerProps {
  /** Names what is half typed, which outlasts Back and reload. Give it as the `key` too. */
  threadId: string;
  placeholder: string;
  quickReplies?: string[];
  send: (text: string) => Promise<unknown>;
}

export function Composer({ threadId, placeholder, quickReplies = [], send }: ComposerProps): ReactNode {
  const kept = `message/${threadId}`;
  const [draft, setDraft] = useState(() => readStored('sessionStorage', kept)?.draft ?? '');
  useEffect(() => writeStored('sessionStorage', kept, draft ? { draft } : null), [kept, draft]);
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
          if (draft.trim()) message.mutate(draft.trim());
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
