import type { ReactNode } from 'react';
import { LABELS } from './labels.ts';
import { Choice, Page, type Send } from './menu.tsx';

export function PauseMenu({ send }: { readonly send: Send }): ReactNode {
  return (
    <Page title={LABELS.paused}>
      <div className="tca-menu">
        <Choice isDefault onChoose={() => send({ type: 'resume' })}>
          {LABELS.resume}
        </Choice>
        <Choice onChoose={() => send({ type: 'restart' })}>{LABELS.restart}</Choice>
        <Choice onChoose={() => send({ type: 'quit' })}>{LABELS.quit}</Choice>
      </div>
    </Page>
  );
}
