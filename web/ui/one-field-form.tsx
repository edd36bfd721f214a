import type { ReactNode } from 'react';
import { useForm, type FieldBinding } from '../lib/use-form.ts';
import { Button } from './button.tsx';
import { ErrorNotice } from './notice.tsx';

interface OneFieldFormProps {
  /** As the API names it. */
  name: string;
  check: (text: string) => string | undefined;
  send: (text: string) => Promise<unknown>;
  submitLabel: (text: string) => string;
  variant?: 'primary' | 'secondary';
  children: (field: FieldBinding) => ReactNode;
}

/** Asks one thing, with its button alongside. */
export function OneFieldForm({
  name,
  check,
  send,
  submitLabel,
  variant,
  children,
}: OneFieldFormProps): ReactNode {
  const blank = { [name]: '' };
  const form = useForm<Record<string, string>>({
    initial: blank,
    check: (values) => ({ [name]: check(values[name] ?? '') }),
    send: async (values) => {
      await send(values[name] ?? '');
      form.fill(blank);
    },
  });
  const field = form.field(name);
  return (
    <form className="one-field" onSubmit={form.onSubmit} noValidate>
      {children(field)}
      <Button type="submit" variant={variant} isBusy={form.isSending}>
        {submitLabel(field.value)}
      </Button>
      <ErrorNotice error={form.error} />
    </form>
  );
}
