import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AuditLog } from '../../shared/operator/schemas.ts';
import { formatDateTime } from '../lib/format.ts';
import { usePages } from '../lib/use-pages.ts';
import { LoadedPart, OlderPages } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';

export function LogPage(): ReactNode {
  const list = usePages<AuditLog>('/api/operator/audit-log');
  return (
    <div className="stack">
      <PageTitle>Audit log</PageTitle>
      <h1>Audit log</h1>
      <LoadedPart query={list}>
        {(pages) => (
          <ul className="card ruled audit-log">
            {pages
              .flatMap((page) => page.entries)
              .map(({ entry_id, at, operator, action, subject, path, reason }) => (
                <li key={entry_id}>
                  <p>
                    <strong>{action}:</strong> {path ? <Link to={path}>{subject}</Link> : subject}
                  </p>
                  {reason && <p className="small typed">{reason}</p>}
                  <p className="hint">
                    {operator} · {formatDateTime(at)}
                  </p>
                </li>
              ))}
          </ul>
        )}
      </LoadedPart>
      <OlderPages list={list} />
    </div>
  );
}
