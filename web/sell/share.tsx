import type { ReactNode } from 'react';
import { PLATFORM_NAMES } from '../../shared/listing/kinds.ts';
import type { OwnerListing, Post } from '../../shared/listing/schemas.ts';
import { useSite } from '../lib/site.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Badge, Notice } from '../ui/notice.tsx';

export function Share({ listing }: { listing: OwnerListing }): ReactNode {
  const { data: site } = useSite();
  return (
    <section className="card stack" aria-label="Find buyers">
      <h2>Find buyers</h2>
      <div className="stack tight">
        <p className="small muted">Anyone with this link can chat with your agent, with no sign-up.</p>
        <p className="paste">{listing.chat_url}</p>
        <CopyButton text={listing.chat_url} label="Copy the chat link" />
      </div>
      {site?.is_local_only && (
        <Notice tone="caution" title="These links work on this computer only.">
          To try one as a buyer, open it in a private window. To share them, set PUBLIC_URL to an address that
          others can reach.
        </Notice>
      )}
      {listing.posts.map((post) => (
        <ReadyPost key={post.platform} post={post} />
      ))}
    </section>
  );
}

function ReadyPost({ post: { platform, is_recommended, text, post_url } }: { post: Post }): ReactNode {
  const name = PLATFORM_NAMES[platform];
  return (
    <details className="post divided">
      <summary>
        Post on {name} {is_recommended && <Badge tone="good">Recommended</Badge>}
      </summary>
      <div className="stack tight">
        <p className="paste typed">{text}</p>
        <div className="actions">
          <CopyButton text={text} label="Copy the text" />
          <a className="button" href={post_url} target="_blank" rel="noreferrer">
            Open {name}
          </a>
        </div>
        <p className="hint">If its form opens empty, paste the text there. Add your photos yourself.</p>
      </div>
    </details>
  );
}
