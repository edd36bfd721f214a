import './landing.css';
import type { ReactNode } from 'react';

interface LandingProps {
  headline: [lead: string, accent: string];
  promise: string;
  /** How it works: a line of explanation for each title. */
  steps: Record<string, string>;
  /** The form. */
  children: ReactNode;
}

/** A door's first screen. */
export function Landing({ headline: [lead, accent], promise, steps, children }: LandingProps): ReactNode {
  return (
    <div className="landing">
      <div className="pitch stack">
        <h1>
          {lead} <em>{accent}</em>
        </h1>
        <p className="muted">{promise}</p>
      </div>
      {children}
      <ol className="how-it-works stack loose" aria-label="How it works">
        {Object.entries(steps).map(([title, text]) => (
          <li key={title}>
            <strong>{title}</strong>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
