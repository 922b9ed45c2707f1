import { type ReactNode, useEffect, useState } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Choice } from './choice.tsx';
import { Back, Page } from './page.tsx';
import { Part } from './part.tsx';

/** A link to a run. It is copied at once, and shown too, since a frame or a browser may forbid the clipboard. */
export function Share(): ReactNode {
  const { labels, link } = useOverlay();
  const [copied, setCopied] = useState(false);
  const copy = (): Promise<void> | undefined =>
    navigator.clipboard?.writeText(link as string).then(
      () => setCopied(true),
      () => {},
    );
  useEffect(() => void (link && copy()), [link]);

  const select = (button: HTMLElement): void => {
    button.closest('.tca-page')?.querySelector('input')?.select();
    void copy();
  };
  return (
    <Page title={labels.share}>
      <Part name="input">
        <input
          data-own
          readOnly
          aria-label={labels.link}
          value={link ?? ''}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Part>
      <div aria-live="polite">
        {link === null && <p data-ink={2}>{labels.linkFailed}</p>}
        {copied && <p data-ink={1}>{labels.linkCopied}</p>}
      </div>
      <Part name="menu" className="tca-late">
        {link && 'share' in navigator && (
          // It rejects if the visitor changes their mind.
          <Choice does={() => navigator.share({ url: link }).catch(() => {})}>{labels.sendLink}</Choice>
        )}
        {link && <Choice does={select}>{labels.copyLink}</Choice>}
        <Back isDefault />
      </Part>
    </Page>
  );
}
