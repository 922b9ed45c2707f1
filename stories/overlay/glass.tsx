import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { DEFAULT_SETTINGS } from '../../src/cabinet/settings.ts';
import { adoptStyles } from '../../src/components/adopt-styles.ts';
import { STYLES as MORE_STYLES } from '../../src/components/interaction.ts';
import { CabinetContext, type OverlayCabinet } from '../../src/components/overlay/cabinet-context.ts';
import { LABELS } from '../../src/components/overlay/labels.ts';
import { Part } from '../../src/components/overlay/part.tsx';
import { STYLES } from '../../src/components/overlay/styles.ts';
import shell from '../../src/components/shell/shell.css?inline';
import { asteroids, type Hud, invaders } from '../../src/engine.ts';
import type { GameName, Keys } from '../../src/index.ts';
import { checkKeys } from '../../src/input/check-keys.ts';
import { mapKeys } from '../../src/input/keys.ts';
import { FIRST_INITIALS } from '../../src/machines/initials.ts';

const GAMES = { invaders, asteroids };

export const ONE_PLAYER: Hud = { score: 1240, lives: 3, wave: 2, player: 1, scores: [1240] };
export const TWO_PLAYERS: Hud = { score: 860, lives: 2, wave: 1, player: 2, scores: [1240, 860] };

/** The cabinet's state, in a form that Storybook's controls can edit. */
export interface GlassProps extends Partial<Omit<OverlayCabinet, 'game' | 'games' | 'keys'>> {
  readonly game?: GameName;
  /** Whether the cabinet has a menu of the games. */
  readonly everyGame?: boolean;
  readonly keys?: Keys;
  /** Where the touch controls go, if the visitor uses touch. */
  readonly touch?: 'below' | 'sides';
  readonly children?: ReactNode;
}

/** The front of a cabinet with no game behind it: the styles and the context that a part of the overlay needs. */
export function Glass({
  game: name = 'invaders',
  everyGame,
  keys = {},
  touch,
  children,
  ...state
}: GlassProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const css of [shell, STYLES, MORE_STYLES]) adoptStyles(root.current as HTMLElement, css);
  }, []);

  const game = GAMES[name];
  const cabinet: OverlayCabinet = {
    phase: 'playing',
    screen: 'game',
    still: false,
    hud: ONE_PLAYER,
    banner: null,
    board: { table: name, entries: [{ initials: 'AAA', score: 9990, fresh: false }], offline: false },
    signer: undefined,
    initials: FIRST_INITIALS,
    settings: DEFAULT_SETTINGS,
    opened: undefined,
    look: state.settings?.look ?? 'classic',
    locked: false,
    labels: LABELS,
    screens: {},
    send: () => {},
    change: () => {},
    ...state,
    game,
    games: everyGame ? Object.values(GAMES) : [game],
    keys: mapKeys(checkKeys(keys)),
  };
  // One shape for every story, so that a page of them lines up.
  const aspect = touch === 'sides' ? 16 / 9 : 7 / 8;
  const style = { '--tca-aspect': aspect, '--tca-field-aspect': game.field.width / game.field.height } as CSSProperties;
  return (
    <div ref={root} className="tca" data-touch={touch} style={style}>
      <Part name="stage" data-screen={cabinet.screen}>
        <CabinetContext value={cabinet}>{children}</CabinetContext>
      </Part>
    </div>
  );
}
