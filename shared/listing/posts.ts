import { formatPaise, toRupees } from '../money.ts';
import { publicDetails } from './contacts.ts';
import type { Draft } from './draft.ts';
import type { OutsidePlatform } from './kinds.ts';
import type { Post } from './schemas.ts';

const POSTING_PAGES: [OutsidePlatform, string][] = [
  ['olx', 'https://www.olx.in/post'],
  ['facebook', 'https://www.facebook.com/marketplace/create/item'],
  ['quikr', 'https://www.quikr.com/post-classifieds-ads'],
];

/** Ready-to-post text for each site, the recommended one first. Each chat link says where its buyer came from. */
export function writePosts({ details, lessons }: Draft, chatUrl: string): Post[] {
  const { title, description, asking_price: askingPaise, city } = publicDetails(details);
  if (askingPaise === null) return [];
  const posts = POSTING_PAGES.map(([platform, page]) => {
    const chat_url = `${chatUrl}?via=${platform}`;
    const body = [description, city && `Location: ${city}`, `Ask a question or make an offer: ${chat_url}`]
      .filter(Boolean)
      .join('\n\n');
    const fields = { title, price: String(Number(toRupees(askingPaise))), description: body };
    const query = Object.entries(fields).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    return {
      platform,
      is_recommended: platform === lessons.platform,
      text: `${title}\n${formatPaise(askingPaise)}\n\n${body}`,
      chat_url,
      post_url: `${page}?${query.join('&')}`,
    };
  });
  return posts.toSorted((a, b) => Number(b.is_recommended) - Number(a.is_recommended));
}
