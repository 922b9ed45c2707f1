import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { padScore } from './hud.tsx';
import { endingLabel, fill } from './labels.ts';
import { Choice, Page } from './menu.tsx';

/** What goes around the entry of initials or of a name. */
export function SigningPage({ children }: { readonly children: ReactNode }): ReactNode {
  const { labels, hud, ended, signer = 1 } = useOverlay();
  return (
    <Page title={endingLabel(labels, ended)}>
      <p key={signer}>
        <span data-ink={1}>{hud.scores.length > 1 ? fill(labels.player, signer) : labels.newHighScore} </span>
        {padScore(hud.scores[signer - 1] ?? 0)}
      </p>
      {children}
      <Choice isDefault does={{ type: 'confirm' }}>
        {labels.done}
      </Choice>
    </Page>
  );
}
