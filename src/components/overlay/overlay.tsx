import type { ComponentType, MouseEvent, ReactNode } from 'react';
import type { Screen } from '../../machines/cabinet-chart/setup.ts';
import type { ArcadeScreens } from '../props.ts';
import { Announcer } from './announcer.tsx';
import { Invitation, Marquee, ScoreTable } from './attract.tsx';
import { useOverlay } from './cabinet-context.ts';
import { Controls } from './controls.tsx';
import { GameOver } from './game-over.tsx';
import { HighScores } from './high-scores.tsx';
import { Reserves, Scores } from './hud.tsx';
import { InitialsEntry } from './initials-entry.tsx';
import { MainMenu, PauseMenu, SettingsMenu } from './menus.tsx';
import { Muted } from './muted.tsx';
import { NameEntry } from './name-entry.tsx';
import { Notice } from './notice.tsx';
import { PauseButton } from './pause-button.tsx';
import { Replaceable } from './replaceable.tsx';
import { Replay } from './replay.tsx';
import { Share } from './share.tsx';

function InGame(): ReactNode {
  return (
    <>
      <Notice />
      <PauseButton />
    </>
  );
}

interface Layout {
  readonly Content: ComponentType;
  /** Whether it has the scores above it, and with `all` the lives and wave below. */
  readonly hud?: 'scores' | 'all';
  readonly invites?: true;
  /** The host's screen that takes its place. */
  readonly as?: 'pause' | 'gameOver';
  /** Whether a click beside its buttons does what Enter does. */
  readonly clicks?: true;
}

const LAYOUTS: Readonly<Record<Screen, Layout>> = {
  demo: { Content: Marquee, hud: 'scores', invites: true, clicks: true },
  scoreTable: { Content: ScoreTable, invites: true, clicks: true },
  howToPlay: { Content: Controls, invites: true, clicks: true },
  highScores: { Content: HighScores, invites: true, clicks: true },
  menu: { Content: MainMenu },
  board: { Content: HighScores },
  settings: { Content: SettingsMenu },
  controls: { Content: Controls },
  game: { Content: InGame, hud: 'all' },
  pause: { Content: PauseMenu, as: 'pause', hud: 'all', clicks: true },
  gameOver: { Content: GameOver, as: 'gameOver', hud: 'all', clicks: true },
  playAgain: { Content: GameOver, as: 'gameOver', hud: 'all', clicks: true },
  initials: { Content: InitialsEntry },
  name: { Content: NameEntry },
  opening: { Content: () => null },
  replay: { Content: Replay, hud: 'all' },
  share: { Content: Share },
};

/** Whether a screen is a page of text, behind which the picture is dimmed. */
export function showsPage(screen: Screen, hosts: ArcadeScreens | undefined): boolean {
  const { as } = LAYOUTS[screen];
  return as ? hosts?.[as] !== null : !['demo', 'game', 'replay'].includes(screen);
}

/** Everything over the picture. It renders only when the cabinet's state changes, never because a frame has passed. */
export function Overlay(): ReactNode {
  const { screen, send, games, screens } = useOverlay();
  const { Content, as, hud, invites, clicks } = LAYOUTS[screen];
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
      {as ? (
        <Replaceable as={as}>
          <Content />
        </Replaceable>
      ) : (
        <Content />
      )}
      <div className="tca-field">
        {hud && (
          <Replaceable as="hud">
            <Scores />
            {hud === 'all' && <Reserves />}
          </Replaceable>
        )}
      </div>
      {invites && <Invitation />}
      <Muted />
      <Announcer />
    </div>
  );
}
