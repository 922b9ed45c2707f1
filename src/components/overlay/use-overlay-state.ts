import { shallowEqual, useSelector } from '@xstate/react';
import { type Board, boardOf } from '../../cabinet/board.ts';
import type { Cabinet } from '../../cabinet/cabinet.ts';
import { type CabinetSnapshot, screenOf } from '../../machines/cabinet-machine.ts';
import { canDraw } from '../../machines/renderer-machine.ts';
import { hasScreen } from '../shell/has-screen.ts';
import type { OverlayState } from './cabinet-context.ts';

function selectFlow(snapshot: CabinetSnapshot) {
  const { games, game, status, signers, initials, opened, given, hostsRun, run, speed, saved, link, names } =
    snapshot.context;
  const still =
    (snapshot.matches('attract') && !snapshot.matches({ attract: { motion: 'moving' } })) ||
    snapshot.matches({ replay: { watching: { motion: 'paused' } } });
  return {
    ...status,
    ...{ given, hostsRun, run, speed, saved, link, names },
    screen: screenOf(snapshot),
    still,
    ids: games,
    index: game,
    signer: signers[0],
    initials,
    opened,
  };
}

function sameBoard(one: Board, other: Board): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What the overlay shows, unless the cabinet is loading or has failed. A frame that changes none of it renders nothing. */
export function useOverlayState(cabinet: Cabinet): OverlayState | undefined {
  const { screen, ids, index, ...flow } = useSelector(cabinet.actor, selectFlow, shallowEqual);
  const { settings, locked } = useSelector(cabinet.settings, ({ context }) => context);
  // Under jsdom nothing is drawn, and so no look is missing.
  const look = useSelector(cabinet.renderer, (snapshot) =>
    !hasScreen() || canDraw(snapshot, settings.look) ? settings.look : 'classic',
  );
  const board = useSelector(cabinet.scoreboard, boardOf, sameBoard);
  const games = ids.map((id) => cabinet.game(id));
  const game = games[index];
  return screen && game && { ...flow, screen, games, game, settings, look, locked, board };
}
