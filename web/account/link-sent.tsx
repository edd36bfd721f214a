import type { ReactNode } from 'react';
import { useSite } from '../lib/site.ts';
import { Notice } from '../ui/notice.tsx';

/** Says where a link went. `children` is for a site that emailed it. */
export function LinkSent({ children }: { children: ReactNode }): ReactNode {
  const { data: site } = useSite();
  return (
    <Notice tone="good">
      {site?.has_mail
        ? children
        : 'This site sends no email, so the link is in its log, where it was started.'}
    </Notice>
  );
}

export function useCanSendLinks(): boolean {
  const { data: site } = useSite();
  return site === undefined || site.has_mail || site.is_local_only;
}

export function NoLinks(): ReactNode {
  return (
    <Notice tone="caution">
      This site cannot send email, so it cannot send you a link. Ask its operator.
    </Notice>
  );
}
