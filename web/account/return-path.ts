import { useLocation } from 'react-router';

/** The account page, which brings the visitor back here once they have signed in or up. */
export function useAccountPath(form: 'sign-in' | 'sign-up'): string {
  const { pathname, search } = useLocation();
  if (pathname === '/account') return pathname + search;
  return `/account?${new URLSearchParams({ form, next: pathname + search })}`;
}

/** Anyone can write a link, so only a path on this site is followed. */
export function pathOnThisSite(next: string | null): string | null {
  if (!next || !/^\/(?![/\\])/.test(next) || !URL.canParse(next, location.origin)) return null;
  const { origin, pathname, search } = new URL(next, location.origin);
  return origin === location.origin && !pathname.startsWith('//') ? pathname + search : null;
}
