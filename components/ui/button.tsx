import clsx from 'clsx';
import type { ComponentProps } from 'react';
import { Icon, type IconName } from './icon';

const LOOKS = {
  primary: 'bg-brass text-ink shadow-[inset_0_-2px_0_var(--color-brass-deep)] hover:brightness-105',
  // These two take the colour of the text around them, so they suit a page and the felt alike.
  outline: 'border border-current/35 hover:bg-current/8',
  quiet: 'hover:bg-current/10',
  danger: 'border border-danger/60 text-danger hover:bg-danger/10',
};

export type Look = keyof typeof LOOKS;

/** For a link that should look like a button. */
export const buttonClass = (look: Look, className?: string) =>
  clsx(
    'inline-flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-xl leading-tight font-bold transition',
    'select-none active:translate-y-px disabled:opacity-50',
    LOOKS[look],
    className ?? 'px-4',
  );

interface Props extends ComponentProps<'button'> {
  look?: Look;
  icon?: IconName;
}

export function Button({ look = 'outline', icon, className, children, ...rest }: Props) {
  return (
    <button type="button" className={buttonClass(look, clsx('px-4 py-1', className))} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  look = 'quiet',
  icon,
  label,
  className,
  children,
  ...rest
}: Props & { icon: IconName; label: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={buttonClass(look, clsx('relative shrink-0', className))}
      {...rest}
    >
      <Icon name={icon} className="size-5.5" />
      {children}
    </button>
  );
}
