import './items.css';
import { useState, type ReactNode } from 'react';

/** It stands beside its goods' name, so it has no text of its own. A shop's address may be anywhere, or dead. */
export function Picture({ url, isSmall = false }: { url: string | null; isSmall?: boolean }): ReactNode {
  const [deadUrl, setDeadUrl] = useState<string | null>(null);
  const className = isSmall ? 'picture thumbnail' : 'picture';
  if (url !== null && url !== deadUrl)
    return (
      <img
        className={className}
        src={url}
        alt=""
        loading="lazy"
        referrerPolicy="no-referrer"
        onError={() => setDeadUrl(url)}
      />
    );
  return (
    <span className={className} aria-hidden="true">
      <svg viewBox="0 0 24 24" fill="none" stroke="currentColor" strokeLinejoin="round">
        <path d="M12 3 4 7.5v9L12 21l8-4.5v-9L12 3ZM4 7.5l8 4.5 8-4.5M12 12v9" />
      </svg>
    </span>
  );
}
