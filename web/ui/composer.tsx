import './messages.css';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { MAX_MESSAGE_LENGTH } from '../../shared/reader/types.ts';
import { useIsInterrupted } from '../lib/socket.ts';
import { readStored, writeStored, type Texts } from '../lib/stored.ts';
import { Button } from './button.tsx';
import { ErrorNotice } from './notice.tsx';

interface ComposerProps {
  /** Names what is half typed, which outlasts Back and reload. Give it as the `key` too. */
  threadId: string;
  placeholder: string;
  quickReplies?: string[];
  send: (text: string) => Promise<unknown>;
}

const keptFor = (threadId: string): Texts => readStored('sessionStorage', `message/${threadId}`) ?? {};

function keep(threadId: string, changes: Texts): void {
  const texts = { ...keptFor(threadId), ...changes };
  const left = Object.entries(texts).filter(([, text]) => text !== '');
  writeStored('sessionStorage', `message/${threadId}`, Object.fromEntries(left));
}

/** What was half typed, after whatever was sent and never accepted. */
function takeBack(threadId: string): string {
  const { draft = '', ...unsent } = keptFor(threadId);
  const text = [...Object.values(unsent), draft].join(' ').trim();
  writeStored('sessionStorage', `message/${threadId}`, { draft: text });
  return text;
}

export function Composer({ threadId, placeholder, quickReplies = [], send }: ComposerProps): ReactNode {
  const [draft, setDraft] = useState(() => takeBack(threadId));
  useEffect(() => keep(threadId, { draft }), [threadId, draft]);
  const isInterrupted = useIsInterrupted();
  const message = useMutation({
    mutationFn: send,
    // One at a time, so that messages arrive in the order they were written.
    scope: { id: 'chat message' },
    onMutate: (text) => keep(threadId, { [`unsent ${text}`]: text }),
    onSuccess: (_reply, text) => keep(threadId, { [`unsent ${text}`]: '' }),
    onError: (_error, text) => {
      const before = (typedSince = ''): string => `${text} ${typedSince}`.trim();
      // Stored here too, because the person may have left the page.
      keep(threadId, { [`unsent ${text}`]: '', draft: before(keptFor(threadId).draft) });
      setDraft(before);
    },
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
      {message.isPending && isInterrupted && (
        <p className="hint">
          Sending “<bdi>{message.variables}</bdi>”
        </p>
      )}
    </div>
  );
}
