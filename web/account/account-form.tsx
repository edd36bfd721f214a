import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { queryClient } from '../lib/query-client.ts';
import { replaceSession, rereadSession } from '../lib/session.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkFilled, TextField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

/** Signs up or in. Either way a guest keeps everything, and the page it is on carries on as it was. */
export function AccountForm({ isSigningIn = false }: { isSigningIn?: boolean }): ReactNode {
  const [isNew, setIsNew] = useState(!isSigningIn);
  const form = useForm({
    initial: { email: '', password: '' },
    check: ({ email, password }) => ({ email: checkFilled(email), password: checkFilled(password) }),
    send: async (values) => {
      await replaceSession(isNew ? 'sign-up/email' : 'sign-in/email', values);
      // The session first, since the visitor's own lists ask it whether to load.
      await rereadSession();
      await queryClient.invalidateQueries();
    },
  });
  return (
    <form className="stack" onSubmit={form.onSubmit} noValidate>
      <TextField label="Email" type="email" autoComplete="email" {...form.field('email')} />
      <TextField
        label="Password"
        type="password"
        autoComplete={isNew ? 'new-password' : 'current-password'}
        hint={isNew ? 'At least 8 characters.' : undefined}
        {...form.field('password')}
      />
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        {isNew ? 'Create account' : 'Sign in'}
      </Button>
      <Button variant="quiet" onClick={() => setIsNew(!isNew)}>
        {isNew ? 'I already have an account' : 'I need an account'}
      </Button>
      {!isNew && (
        <Link to="/reset-password" className="button quiet">
          Forgot your password?
        </Link>
      )}
    </form>
  );
}
