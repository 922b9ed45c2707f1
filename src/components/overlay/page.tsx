import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Choice } from './choice.tsx';
import { Part } from './part.tsx';

export function Back({ isDefault = false }: { readonly isDefault?: boolean }): ReactNode {
  const { labels } = useOverlay();
  return (
    <Choice does={{ type: 'back' }} isDefault={isDefault}>
      {labels.back}
    </Choice>
  );
}

interface PageProps {
  readonly title: string;
  readonly children?: ReactNode;
}

/** A screenful of text over the dimmed field. */
export function Page({ title, children }: PageProps): ReactNode {
  return (
    <Part name="page">
      <Part name="title">
        <h2>
          <Changing>{title}</Changing>
        </h2>
      </Part>
      {children}
    </Part>
  );
}
