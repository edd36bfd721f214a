import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'quiet';
  isBusy?: boolean;
}

/** A busy button ignores presses but, unlike a disabled one, keeps the keyboard's focus. */
export function Button({
  variant = 'secondary',
  isBusy = false,
  onClick,
  children,
  ...button
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${variant}`}
      aria-disabled={isBusy}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      {...button}
    >
      {isBusy && <span className="spinner" />}
      {children}
    </button>
  );
}
