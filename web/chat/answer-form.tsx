import type { ReactNode } from 'react';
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
  const form = useForm({
    initial: { text: '', keep: '' },
    draft: `answer/${messageId}`,
    check: ({ text }) => ({ text: checkFilled(text) }),
    send: ({ text, keep }) =>
      actAsSeller(conversationId, {
        action: 'answer',
        message_id: messageId,
        text,
        keep: mayKeep && keep !== '',
      }),
  });
  const keep = form.field('keep');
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
          <input
            type="checkbox"
            checked={keep.value !== ''}
            onChange={(event) => keep.onChange(event.target.checked ? 'yes' : '')}
          />
          Keep it for later buyers
          <span className="hint">They are shown this question with your answer.</span>
        </label>
      )}
      {keep.error && (
        <p className="field-error" role="alert">
          Keeping it {keep.error}.
        </p>
      )}
      <ErrorNotice error={form.error} />
    </form>
  );
}
