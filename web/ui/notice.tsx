import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'good' | 'caution' | 'bad';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

interface NoticeProps {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', title, children }: NoticeProps): ReactNode {
  return (
    <p className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {title && <strong>{title} </strong>}
      {children}
    </p>
  );
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="bad">{error.message}</Notice>;
}
