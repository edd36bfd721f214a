import { useState, type ReactNode } from 'react';
import { MAX_REPORT_LENGTH, REPORT_REASON_NAMES, REPORT_REASONS } from '../../shared/moderation/reports.ts';
import { post } from '../lib/api.ts';
import { ensureSession } from '../lib/session.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/choices.tsx';
import { TextArea } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Unfold } from '../ui/unfold.tsx';

const REASONS = REPORT_REASONS.map((value) => ({ value, label: REPORT_REASON_NAMES[value] }));

export function Report({ what, id }: { what: string; id: string }): ReactNode {
  const [isSent, setIsSent] = useState(false);
  const form = useForm({
    initial: { reason: '', words: '' },
    check: ({ reason }) => ({ reason: reason ? undefined : 'choose one' }),
    send: async (values) => {
      await ensureSession();
      await post('/api/reports', { subject_id: id, ...values });
      setIsSent(true);
    },
  });
  if (isSent)
    return (
      <Notice tone="good" title="Reported.">
        Your inbox will have the outcome.
      </Notice>
    );
  return (
    <Unfold label={`Report this ${what}`}>
      {() => (
        <form className="stack tight" aria-label="Report" onSubmit={form.onSubmit} noValidate>
          <Choices legend="What is wrong?" choices={REASONS} {...form.field('reason')} />
          <TextArea
            label="In your words"
            hint={
              what === 'chat'
                ? 'The operator will read this chat. Nobody else learns who reported it'
                : 'Only the operator learns who reported it'
            }
            maxLength={MAX_REPORT_LENGTH}
            {...form.field('words')}
          />
          <Button type="submit" isBusy={form.isSending}>
            Send the report
          </Button>
          <ErrorNotice error={form.error} />
        </form>
      )}
    </Unfold>
  );
}
