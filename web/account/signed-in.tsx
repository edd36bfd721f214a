import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { post } from '../lib/api.ts';
import { replaceSession, type Session } from '../lib/session.ts';
import { useSite } from '../lib/site.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { checkFilled, TextField } from '../ui/fields.tsx';
import { Badge, ErrorNotice, Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { leaveTo } from './leave.ts';
import { LinkSent, NoLinks, useCanSendLinks } from './link-sent.tsx';

export function SignedIn({ user: { email, emailVerified } }: Session): ReactNode {
  const { data: site } = useSite();
  const canSendLinks = useCanSendLinks();
  const signOut = useMutation({
    mutationFn: (route: 'sign-out' | 'revoke-sessions') => post(`/api/auth/${route}`),
    onSuccess: () => leaveTo('/account'),
  });
  return (
    <Panel name="Sign-in" headline="You are signed in">
      <p className="row">
        <strong>{email}</strong>
        <Badge tone={emailVerified ? 'good' : 'caution'}>
          {emailVerified ? 'Confirmed' : 'Not confirmed'}
        </Badge>
      </p>
      <p className="muted small">
        Your items, chats and deals are kept with this account.{' '}
        {site?.has_mail
          ? 'What reaches your inbox is also sent to this address.'
          : 'This site sends no email, so look in your inbox for anything that needs you.'}
      </p>
      {!emailVerified && canSendLinks && <ConfirmEmail />}
      <Unfold label="Change your email">{() => (canSendLinks ? <ChangeEmail /> : <NoLinks />)}</Unfold>
      <Unfold label="Change your password">{() => <ChangePassword />}</Unfold>
      <ErrorNotice error={signOut.error} />
      <div className="actions">
        <Button isBusy={signOut.isPending} onClick={() => signOut.mutate('sign-out')}>
          Sign out
        </Button>
        <ConfirmButton
          label="Sign out everywhere"
          variant="quiet"
          isBusy={signOut.isPending}
          onConfirm={() => signOut.mutate('revoke-sessions')}
        >
          Every device is signed out, this one too, and your agent keys are revoked.
        </ConfirmButton>
      </div>
    </Panel>
  );
}

function ConfirmEmail(): ReactNode {
  const { data: site } = useSite();
  const ask = useMutation({ mutationFn: () => post('/api/auth/send-verification-email') });
  return (
    <div className="stack tight">
      {ask.isSuccess ? (
        <LinkSent>A new link is on its way. It works once, for a day.</LinkSent>
      ) : (
        <p className="muted small">
          To confirm it, open the link {site?.has_mail ? 'that was sent to it' : "in the site's log"}.
        </p>
      )}
      <ErrorNotice error={ask.error} />
      <div>
        <Button isBusy={ask.isPending} onClick={() => ask.mutate()}>
          Send a new link
        </Button>
      </div>
    </div>
  );
}

function ChangeEmail(): ReactNode {
  const [sentTo, setSentTo] = useState<string | null>(null);
  const form = useForm({
    initial: { newEmail: '', password: '' },
    check: ({ newEmail, password }) => ({ newEmail: checkFilled(newEmail), password: checkFilled(password) }),
    send: async (values) => {
      await post('/api/auth/change-email', values);
      setSentTo(values.newEmail);
    },
  });
  if (sentTo)
    return (
      <LinkSent>Open the link that was sent to {sentTo}. Until then, your email stays as it is.</LinkSent>
    );
  return (
    <form className="stack" onSubmit={form.onSubmit} noValidate>
      <TextField label="New email" type="email" autoComplete="email" {...form.field('newEmail')} />
      <TextField
        label="Your password"
        type="password"
        autoComplete="current-password"
        {...form.field('password')}
      />
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Send a link to it
      </Button>
    </form>
  );
}

function ChangePassword(): ReactNode {
  const [isChanged, setIsChanged] = useState(false);
  const form = useForm({
    initial: { currentPassword: '', newPassword: '' },
    check: ({ currentPassword, newPassword }) => ({
      currentPassword: checkFilled(currentPassword),
      newPassword: checkFilled(newPassword),
    }),
    send: async (values) => {
      await replaceSession('change-password', { ...values, revokeOtherSessions: true });
      setIsChanged(true);
    },
  });
  if (isChanged)
    return (
      <Notice tone="good">
        Your password is changed, and other devices are signed out. Agent keys still work.
      </Notice>
    );
  return (
    <form className="stack" onSubmit={form.onSubmit} noValidate>
      <TextField
        label="Current password"
        type="password"
        autoComplete="current-password"
        {...form.field('currentPassword')}
      />
      <TextField
        label="New password"
        type="password"
        autoComplete="new-password"
        hint="At least 8 characters."
        {...form.field('newPassword')}
      />
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Change it
      </Button>
    </form>
  );
}
