import { type ComponentProps, type ForwardedRef, forwardRef, type ReactNode } from 'react';

/** What a host can restyle by name. docs/looks.md describes each. */
// biome-ignore format: the box, a game, the pages, runs, touch
export const PARTS = [
  'stage', 'field', 'picture', 'message',
  'scores', 'score', 'label', 'reserves', 'lives', 'wave', 'notice', 'pause-button', 'muted',
  'page', 'title', 'menu', 'button', 'invitation', 'games', 'prizes', 'controls', 'key',
  'board', 'warning', 'results', 'initials', 'letters',
  'replay', 'scrubber', 'input',
  'touch', 'touch-button',
] as const;

interface PartProps extends ComponentProps<'div'> {
  readonly name: (typeof PARTS)[number];
}

/**
 * A part is always a `div`, around whatever heading, list or button gives it its meaning. Themes have weighty rules for
 * those elements, and nothing that yields to a host's `[data-part]` could stand up to them.
 */
export const Part = forwardRef(function Part(
  { name, className, ...props }: PartProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactNode {
  return (
    <div
      {...props}
      ref={ref}
      className={className ? `tca-${name} ${className}` : `tca-${name}`}
      data-part={name}
      part={name}
    />
  );
});
