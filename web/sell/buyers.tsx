import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { PLATFORM_NAMES } from '../../shared/listing/kinds.ts';
import type { OwnerListing } from '../../shared/listing/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { listingPath } from '../items/use-listing.ts';
import { post } from '../lib/api.ts';
import { useIsTestSite } from '../lib/site.ts';
import { Button } from '../ui/button.tsx';
import { Badge, ErrorNotice } from '../ui/notice.tsx';
import { Moment } from '../ui/timeline.tsx';

export function Buyers({ listing }: { listing: OwnerListing }): ReactNode {
  const { conversations, held_by, availability } = listing;
  return (
    <section className="card stack" aria-label="Buyers">
      <h2>Buyers</h2>
      {conversations.length === 0 ? (
        <p className="small muted">
          No one has written yet. Each buyer gets a private chat, which you can read here.
        </p>
      ) : (
        <ul className="link-list buyers">
          {conversations.map((chat) => (
            <li key={chat.conversation_id}>
              <Link to={`/chats/${chat.conversation_id}`}>
                <div>
                  <strong>{chat.buyer_label}</strong>
                  <p className="hint">
                    {chat.is_demo ? 'Simulated' : `From ${PLATFORM_NAMES[chat.platform]}`} ·{' '}
                    <Moment at={chat.updated_at} />
                  </p>
                  {chat.warnings[0] && <p className="hint">{chat.warnings[0]}</p>}
                </div>
                <div className="trailing small">
                  {chat.best_offer && <span>Offered {formatRupees(chat.best_offer)}</span>}
                  {chat.was_blocked && <Badge tone="bad">Sent a likely scam</Badge>}
                  {!chat.was_blocked && chat.warnings.length > 0 && <Badge tone="caution">Take care</Badge>}
                  {chat.is_unread && <Badge tone="good">Unread</Badge>}
                  {chat.needs_seller && <Badge tone="caution">Needs you</Badge>}
                  {!chat.needs_seller && chat.conversation_id === held_by && (
                    <Badge tone="good">Has the deal</Badge>
                  )}
                </div>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {availability === 'open' && <Demo id={listing.listing_id} />}
    </section>
  );
}

function Demo({ id }: { id: string }): ReactNode {
  const navigate = useNavigate();
  const demo = useMutation({
    mutationFn: () => post<{ conversation_id: string }>(`${listingPath(id)}/demo`),
    onSuccess: ({ conversation_id }) => navigate(`/chats/${conversation_id}`),
  });
  if (!useIsTestSite()) return null;
  return (
    <>
      <div className="row">
        <Button isBusy={demo.isPending} onClick={() => demo.mutate()}>
          Watch a demo buyer haggle
        </Button>
        <p className="hint">It is simulated, and cannot hold or buy the item.</p>
      </div>
      <ErrorNotice error={demo.error} />
    </>
  );
}
