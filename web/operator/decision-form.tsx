import type { ReactNode } from 'react';
import { post } from '../lib/api.ts';
import { refreshAll } from '../lib/query-client.ts';
import { useForm, type FieldBinding } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/choices.tsx';
import { checkFilled, TextArea } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

const BLANK = { action: '', reason: '' };

const STEPS = {
  take_down: {
    label: 'Take it down',
    hint: 'Its unpaid deals are called off, and only you can put it back.',
  },
  put_back: { label: 'Put it back', hint: 'It is on show again, unless something else bars it.' },
  approve: { label: 'Approve its words', hint: 'They stay approved until they change.' },
  dismiss: { label: 'Dismiss the reports', hint: 'Only those who reported it are told.' },
  suspend: {
    label: 'Suspend the account',
    hint: 'Its goods go off show, and its unpaid deals are called off.',
  },
  restore: { label: 'Restore the account', hint: 'It can buy and sell again.' },
};

interface DecisionFormProps {
  /** Of the account or the subject. */
  path: string;
  actions: (keyof typeof STEPS)[];
  doubtsKey?: string | null;
}

export function DecisionForm({ path, actions, doubtsKey }: DecisionFormProps): ReactNode {
  const choices = actions.map((value) => ({ value, ...STEPS[value] }));
  const chosenBy = (action: string): (typeof choices)[number] | undefined =>
    choices.find(({ value }) => value === action);
  const form = useForm({
    draft: `decision${path}`,
    initial: BLANK,
    check: ({ action, reason }) => ({
      action: chosenBy(action) ? undefined : 'choose one',
      reason: checkFilled(reason),
    }),
    send: async (values) => {
      await post(`${path}/decisions`, { ...values, doubts_key: doubtsKey }).finally(() =>
        refreshAll('isOwn'),
      );
      form.fill(BLANK);
    },
  });
  if (choices.length === 0) return null;
  return (
    <form className="card stack tight" aria-label="Your step" onSubmit={form.onSubmit} noValidate>
      <Choices legend="Your step" choices={choices} {...form.field('action')} />
      <ReasonField {...form.field('reason')} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        {chosenBy(form.values.action)?.label ?? 'Take the step'}
      </Button>
      <ErrorNotice error={form.error} />
    </form>
  );
}

export function ReasonField(field: FieldBinding): ReactNode {
  return <TextArea label="Reason" hint="Those whom it affects read it" maxLength={500} {...field} />;
}
