import './messages.css';
import type { ReactNode } from 'react';
import { Moment } from './timeline.tsx';

interface BubbleProps {
  author: string;
  at: string;
  text: string;
  isOurs: boolean;
  /** What goes under the message. */
  children?: ReactNode;
}

/** One message in a list of them. */
export function Bubble({ author, at, text, isOurs, children }: BubbleProps): ReactNode {
  return (
    <li className={isOurs ? 'line ours' : 'line'}>
      <p className="hint">
        {author} · <Moment at={at} />
      </p>
      <p className="bubble typed" dir="auto">
        {text}
      </p>
      {children}
    </li>
  );
}
