import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Obstacle } from '../../shared/account/deletion.ts';
import { ApiError, post, saveFile } from '../lib/api.ts';
import type { Session } from '../lib/session.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkFilled, TextField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { leaveTo } from './leave.ts';

export function YourData({ user }: Session): ReactNode {
  const download = useMutation({ mutationFn: () => saveFile('/api/account/data', 'underbid-data.json') });
  return (
    <Panel name="Your data" headline="Your data">
      <p className="muted small">
        One file has your deals, chats, listings, shop and notices, with links to your photos.
      </p>
      <ErrorNotice error={download.error} />
      <div className="actions">
        <Button isBusy={download.isPending} onClick={() => download.mutate()}>
          Download your data
        </Button>
      </div>
      {user.suspendedFor ? (
        <p className="muted small">
          An account cannot be deleted while it is suspended. To contest that, see{' '}
          <Link to="/grievance">Grievances</Link>.
        </p>
      ) : (
        <Unfold label="Delete your account">{() => <DeleteAccount isGuest={user.isAnonymous} />}</Unfold>
      )}
    </Panel>
  );
}

function obstaclesIn(error: Error | null): Obstacle[] | null {
  return error instanceof ApiError && 'obstacles' in error.problem
    ? (error.problem.obstacles as Obstacle[])
    : null;
}

function DeleteAccount({ isGuest }: { isGuest: boolean }): ReactNode {
  const form = useForm({
    initial: { password: '' },
    check: ({ password }) => ({ password: isGuest ? undefined : checkFilled(password) }),
    send: async (values) => {
      await post('/api/auth/delete-user', values);
      leaveTo('/account?done=deleted');
    },
  });
  const obstacles = obstaclesIn(form.error);
  return (
    <form className="stack" onSubmit={form.onSubmit} noValidate>
      <p>
        This cannot be undone. Your listings, shop, photos, messages, addresses and bank account are erased.
        The people you dealt with keep their deals, and invoices and the ledger stay as the law requires.
      </p>
      {!isGuest && (
        <TextField
          label="Your password"
          type="password"
          autoComplete="current-password"
          {...form.field('password')}
        />
      )}
      {obstacles ? (
        <>
          <Notice tone="bad">Your account cannot be deleted until these are finished.</Notice>
          <ul className="ruled">
            {obstacles.map(({ text, path }) => (
              <li key={path}>
                <Link to={path}>{text}</Link>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <ErrorNotice error={form.error} />
      )}
      <Button type="submit" isBusy={form.isSending}>
        Delete it for good
      </Button>
    </form>
  );
}
