import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { ApiError, post } from '../lib/api.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkFilled, TextField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { leaveTo } from './leave.ts';
import { LinkSent, NoLinks, useCanSendLinks } from './link-sent.tsx';

export function ResetPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  const canSendLinks = useCanSendLinks();
  return (
    <div className="slim stack loose">
      <PageTitle>Reset your password</PageTitle>
      <h1>Reset your password</h1>
      {token !== null ? <NewPassword token={token} /> : canSendLinks ? <AskForLink /> : <NoLinks />}
    </div>
  );
}

function AskForLink(): ReactNode {
  const [sentTo, setSentTo] = useState<string | null>(null);
  const form = useForm({
    initial: { email: '' },
    check: ({ email }) => ({ email: checkFilled(email) }),
    send: async (values) => {
      setSentTo(null);
      await post('/api/auth/request-password-reset', values);
      setSentTo(values.email);
    },
  });
  return (
    <form className="card stack" onSubmit={form.onSubmit} noValidate>
      <TextField label="Email" type="email" autoComplete="email" {...form.field('email')} />
      <ErrorNotice error={form.error} />
      {sentTo && (
        <LinkSent>If {sentTo} has an account, a link is on its way. It works once, for an hour.</LinkSent>
      )}
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Send me a link
      </Button>
    </form>
  );
}

function NewPassword({ token }: { token: string }): ReactNode {
  const form = useForm({
    initial: { newPassword: '' },
    check: ({ newPassword }) => ({ newPassword: checkFilled(newPassword) }),
    send: async (values) => {
      await post('/api/auth/reset-password', { ...values, token });
      leaveTo('/account?form=sign-in&done=reset');
    },
  });
  if (form.error instanceof ApiError && form.error.fieldErrors.token)
    return (
      <Notice tone="bad" title="This link has been used or has expired.">
        <Link to="/reset-password">Ask for a new one</Link>.
      </Notice>
    );
  return (
    <form className="card stack" onSubmit={form.onSubmit} noValidate>
      <TextField
        label="New password"
        type="password"
        autoComplete="new-password"
        hint="At least 8 characters. Every device is signed out, and agent keys are revoked."
        {...form.field('newPassword')}
      />
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Set the password
      </Button>
    </form>
  );
}
