import type { MouseEvent, ReactNode } from 'react';
import type { Screen } from '../../machines/cabinet-chart/setup.ts';
import type { Interaction } from '../fetch-interaction.ts';
import type { ArcadeScreens } from '../props.ts';
import { Invitation, Marquee } from './attract.tsx';
import { useOverlay } from './cabinet-context.ts';
import { Scores } from './hud.tsx';
import { Muted } from './muted.tsx';
import { Replaceable } from './replaceable.tsx';

interface Layout {
  /** Whether it has the scores above it, and with `all` the lives and wave below. */
  readonly hud?: 'scores' | 'all';
  readonly invites?: true;
  /** The host's screen that takes its place. */
  readonly as?: 'pause' | 'gameOver';
  /** Whether a click beside its buttons does what Enter does. */
  readonly clicks?: true;
}

/** Any other screen is only its page. */
const LAYOUTS: Readonly<Partial<Record<Screen, Layout>>> = {
  demo: { hud: 'scores', invites: true, clicks: true },
  scoreTable: { invites: true, clicks: true },
  howToPlay: { invites: true, clicks: true },
  highScores: { invites: true, clicks: true },
  game: { hud: 'all' },
  pause: { as: 'pause', hud: 'all', clicks: true },
  gameOver: { as: 'gameOver', hud: 'all', clicks: true },
  playAgain: { as: 'gameOver', hud: 'all', clicks: true },
  replay: { hud: 'all' },
};

/** Whether a screen is a page of text, behind which the picture is dimmed. */
export function showsPage(screen: Screen, hosts: ArcadeScreens | undefined): boolean {
  const as = LAYOUTS[screen]?.as;
  return as ? hosts?.[as] !== null : !['demo', 'game', 'replay'].includes(screen);
}

/** Everything over the picture. It renders only when the cabinet's state changes, never because a frame has passed. */
export function Overlay({ more }: { readonly more: Interaction | undefined }): ReactNode {
  const { screen, send, games, screens } = useOverlay();
  const { as, hud, invites, clicks } = LAYOUTS[screen] ?? {};
  const Content = screen === 'demo' ? Marquee : more?.CONTENTS[screen];
  const content = Content && <Content />;
  const choosing = invites && games.length > 1 && screens.attract === undefined;
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    // React also brings clicks here from a dialog that a host's screen has opened in a portal.
    const inPortal = target.isConnected && !event.currentTarget.contains(target);
    if (inPortal || target.closest('.tca-hosts > *')) return;
    // The click is the game's, and not for a slide, a card or a link around it.
    event.stopPropagation();
    event.preventDefault();
    if (target.closest('button, .tca-replay')) return;
    if (clicks) send({ type: 'confirm' });
    else if (screen === 'replay') send({ type: 'press.pause' });
  };
  return (
    // biome-ignore lint/a11y: the screen's default button and Enter do the same
    <div className="tca-overlay" data-invites={invites && (choosing ? 'to choose' : 'to play')} onClick={onClick}>
      {as ? <Replaceable as={as}>{content}</Replaceable> : content}
      <div className="tca-field">
        {hud && (
          <Replaceable as="hud">
            <Scores />
            {hud === 'all' && more && <more.Reserves />}
          </Replaceable>
        )}
      </div>
      {invites && <Invitation />}
      <Muted />
      {more && <more.Announcer />}
    </div>
  );
}
