import type { ReactNode } from 'react';
import { Button } from './button.tsx';

export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · Underbid`}</title>;
}

export function Loading(): ReactNode {
  return (
    <output className="loading">
      <span className="spinner" /> Loading…
    </output>
  );
}

interface MessageProps {
  title: string;
  action: ReactNode;
  children: ReactNode;
}

/** A whole page that has one thing to say: empty, absent or failed. */
export function PageMessage({ title, action, children }: MessageProps): ReactNode {
  return (
    <div className="page-message">
      <PageTitle>{title}</PageTitle>
      <h1>{title}</h1>
      <p className="muted">{children}</p>
      {action}
    </div>
  );
}

export function LoadFailed({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  return (
    <PageMessage
      title="This did not load"
      action={
        <Button variant="primary" onClick={() => onRetry()}>
          Try again
        </Button>
      }
    >
      {error.message}
    </PageMessage>
  );
}
