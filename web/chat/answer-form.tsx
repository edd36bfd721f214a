import { useState, type ReactNode } from 'react';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkFilled, TextField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { actAsSeller } from './use-chat.ts';

/** Answers one question, and leaves the haggling with the agent. */
export function AnswerForm({
  conversationId,
  messageId,
  mayKeep = true,
}: {
  conversationId: string;
  messageId: string;
  mayKeep?: boolean;
}): ReactNode {
  const [keep, setKeep] = useState(false);
  const form = useForm({
    initial: { text: '' },
    draft: `answer/${messageId}`,
    check: ({ text }) => ({ text: checkFilled(text) }),
    send: ({ text }) => actAsSeller(conversationId, { action: 'answer', message_id: messageId, text, keep }),
  });
  return (
    <form className="stack tight" onSubmit={form.onSubmit} noValidate>
      <div className="one-field">
        <TextField label="Your answer" {...form.field('text')} />
        <Button type="submit" isBusy={form.isSending}>
          Answer
        </Button>
      </div>
      {mayKeep && (
        <label className="choice small">
          <input type="checkbox" checked={keep} onChange={(event) => setKeep(event.target.checked)} />
          Keep it for later buyers
          <span className="hint">They are shown this question with your answer.</span>
        </label>
      )}
      <ErrorNotice error={form.error} />
    </form>
  );
}
