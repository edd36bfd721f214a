import type { ReactNode } from 'react';

/** A bar in `total` parts. It only illustrates: say the same in words beside it. */
export function Steps({ reached, total }: { reached: number; total: number }): ReactNode {
  return (
    <div className="steps" aria-hidden="true">
      {Array.from({ length: total }, (_, step) => (
        <span key={step} className={step < reached ? 'reached' : undefined} />
      ))}
    </div>
  );
}
