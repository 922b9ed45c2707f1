import type { ReactNode } from 'react';
import { isForTwo } from '../../core/view.ts';
import { useOverlay } from './cabinet-context.ts';
import { Choice } from './choice.tsx';
import { padScore } from './hud.tsx';
import { endingLabel, fill } from './labels.ts';
import { Page } from './page.tsx';

/** What goes around the entry of initials or of a name. */
export function SigningPage({ children }: { readonly children: ReactNode }): ReactNode {
  const { labels, hud, ended, signer = 1 } = useOverlay();
  return (
    <Page title={endingLabel(labels, ended)}>
      <p key={signer}>
        <span data-ink={1}>{isForTwo(hud) ? fill(labels.player, signer) : labels.newHighScore} </span>
        {padScore(hud.scores[signer - 1] ?? 0)}
      </p>
      {children}
      <Choice isDefault does={{ type: 'confirm' }}>
        {labels.done}
      </Choice>
    </Page>
  );
}
