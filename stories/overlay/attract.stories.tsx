import type { ReactNode } from 'react';
import { Invitation, Marquee } from '../../src/components/overlay/attract.tsx';
import { ScoreTable } from '../../src/components/overlay/score-table.tsx';
import { contactSheet } from '../contact-sheet.tsx';
import { PARTS, type PartMeta, sending, showing } from './part-story.tsx';

/** What lies over the demo, and the pages that take turns with it. */
const meta: PartMeta = {
  ...PARTS,
  title: 'Overlay/Attract mode',
  parameters: { docs: { ...contactSheet } },
  args: { ...PARTS.args, screen: 'demo' },
};
export default meta;

function Front(): ReactNode {
  return (
    <>
      <Marquee />
      <Invitation />
    </>
  );
}

/** `Marquee` and `Invitation`. */
export const OneGame = sending('Pause the demo', { type: 'press.pause' }, showing(Front, 'Space Invaders'));

/** The choice of games takes the title's place. */
export const EveryGame = sending(
  'Asteroids',
  { type: 'start', game: 1 },
  showing(Front, 'Asteroids', { everyGame: true }),
);

/** The corner button resumes it. */
export const DemoPaused = sending('Resume the demo', { type: 'press.pause' }, showing(Front, 'Menu', { still: true }));

/** `ScoreTable` draws a game's `prizes` in its own art. */
export const InvadersScoreTable = showing(ScoreTable, '? Mystery', { screen: 'scoreTable' });

/** Outlines serve as well as sprites. */
export const AsteroidsScoreTable = showing(ScoreTable, '1000 points', { screen: 'scoreTable', game: 'asteroids' });
