import { useEffect, useRef, type ReactNode } from 'react';

interface PanelProps {
  name: string;
  /** Where things stand. It changes as they move on. */
  headline: string;
  needsYou?: boolean;
  children: ReactNode;
}

/** A card for something in progress. */
export function Panel({ name, headline, needsYou = false, children }: PanelProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const shownHeadline = useRef(headline);

  // Moving on can take away the button that had the focus.
  useEffect(() => {
    const hasLostFocus = shownHeadline.current !== headline && document.activeElement === document.body;
    if (hasLostFocus) heading.current?.focus({ preventScroll: true });
    shownHeadline.current = headline;
  }, [headline]);

  return (
    <section className={needsYou ? 'card stack chosen' : 'card stack'} aria-label={name}>
      <h2 className="display" ref={heading} tabIndex={-1} aria-live="polite">
        {headline}
      </h2>
      {children}
    </section>
  );
}
