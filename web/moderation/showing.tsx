import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SUSPENSION, type Showing } from '../../shared/moderation/bars.ts';
import { useSession } from '../lib/session.ts';
import { Notice } from '../ui/notice.tsx';

/** Tells a seller what keeps buyers from something of theirs. */
export function ShowingNotice({ showing }: { showing?: Showing | undefined }): ReactNode {
  if (!showing) return null;
  return (
    <Notice
      tone="caution"
      title={showing.is_on_show ? 'Buyers can only collect it in person.' : 'Buyers cannot see it.'}
    >
      {showing.notes.map(({ text, path }) => (
        <span key={text}>{path ? <Link to={path}>{text}</Link> : text} </span>
      ))}
    </Notice>
  );
}

export function SuspensionNotice(): ReactNode {
  const reason = useSession().data?.user.suspendedFor;
  return (
    reason && (
      <div className="suspension">
        <Notice tone="bad" title="Your account is suspended.">
          {SUSPENSION} The reason: “{reason}”
        </Notice>
      </div>
    )
  );
}
