import type { ReactNode } from 'react';
import type { Labels } from '../overlay/labels.ts';
import { loadLabel } from './load-labels.ts';

interface MessageProps {
  /** With none, it says that the game did not load. */
  readonly text?: string | undefined;
  readonly labels?: Partial<Labels> | undefined;
  readonly onRetry?: (() => void) | undefined;
}

/** What has gone wrong, in place of the game. */
export function Message({ text, labels, onRetry }: MessageProps): ReactNode {
  return (
    // biome-ignore lint/a11y: the button's own click bubbles to here, so keys work too
    <div className="tca-message" data-part="message" part="message" onClick={onRetry}>
      <p role="alert">{text ?? loadLabel(labels, 'loadFailed')}</p>
      {onRetry && (
        <button type="button" tabIndex={0}>
          {loadLabel(labels, 'tryAgain')}
        </button>
      )}
    </div>
  );
}
