import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { GAMES, type GameCase, SCREENS, type Screen, VARIANTS, type Variant } from './cases.ts';
import type { Host } from './host.ts';
import { attachMeter, type Reading } from './meter.ts';
import { interleave, median, ratio, sum } from './rounds.ts';
import type { Row, Suite } from './suite.ts';
import { createVisitor, startGame } from './visitor.ts';

const WARM_UP_MS = 3000;
const SAMPLE_MS = 2000;
const ROUNDS = 3;
const COUNTING_MS = 250;

const FLOORS = [
  { name: 'Empty loop (floor)', page: 'floor-empty', renderer: undefined },
  { name: '2D canvas (floor)', page: 'floor-canvas', renderer: 'canvas' },
  { name: 'react-three-fiber (floor)', page: 'floor-webgl', renderer: 'webgl' },
] as const;

interface Subject {
  readonly name: string;
  readonly page: Page;
  readonly renderer: Variant['renderer'] | undefined;
  run(ms: number): Promise<Reading>;
}

async function openGame(host: Host, screen: Screen, { game, moves }: GameCase, variant: Variant): Promise<Subject> {
  const name = `${game}, ${variant.name}`;
  const props = { game, seed: 0, lives: 99, ...variant.props };
  const { page } = await host.visit({ page: 'arcade', screen, setup: { props }, probed: true });
  await startGame(page, variant.renderer);
  const meter = await attachMeter(page);
  const play = createVisitor(page, moves);
  const inPlay = page.locator(
    `[data-renderer="${variant.renderer}"]:not([data-phase="attract"], [data-phase="paused"], [data-phase="gameOver"])`,
  );
  return {
    name,
    page,
    renderer: variant.renderer,
    async run(ms) {
      const reading = await meter(() => play(ms));
      if (reading.steps <= 0 || (await inPlay.count()) === 0) throw new Error(`${name} is not being played.`);
      return reading;
    },
  };
}

function canvasSize({ page }: Subject): Promise<{ width: number; height: number }> {
  return page.locator('canvas').evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
}

async function measure(host: Host, screen: Screen, game: GameCase, variants: readonly Variant[]): Promise<Row[]> {
  console.error(`Playing ${game.game} on the ${screen.name} screen…`);
  const games: Subject[] = [];
  for (const variant of variants) games.push(await openGame(host, screen, game, variant));
  const canvas = await canvasSize(games[0] as Subject);
  const floors: Subject[] = [];
  for (const floor of FLOORS) {
    const { page } = await host.visit({ page: floor.page, screen, setup: { canvas }, probed: true });
    const meter = await attachMeter(page);
    floors.push({ ...floor, page, run: (ms) => meter(() => sleep(ms)) });
  }

  const subjects = [...floors, ...games];
  for (const subject of subjects) await subject.run(WARM_UP_MS);
  const readings = await interleave(ROUNDS, subjects, (subject) => subject.run(SAMPLE_MS));
  const per = (subject: Subject, what: keyof Reading, unit: keyof Reading = 'frames'): number[] =>
    readings(subject).map((reading) => reading[what] / reading[unit]);

  const rows: Row[] = [];
  for (const subject of subjects) {
    const { name, page, renderer } = subject;
    const total = (what: keyof Reading): number => sum(readings(subject).map((reading) => reading[what]));
    const floor = games.includes(subject) && floors.find((each) => each.renderer === renderer);
    if (floor && !(await page.evaluate(() => window.arcade?.session?.hud.score))) {
      throw new Error(`${name}: the visitor never scored, so the keys did not reach the game.`);
    }
    await page.evaluate(() => window.probe.countDrawCalls());
    const counted = await subject.run(COUNTING_MS);
    const { width, height } = await canvasSize(subject);
    rows.push({
      Screen: `${screen.name}, ${width} × ${height}`,
      Page: name,
      'Frames a second': median(per(subject, 'frames', 'seconds')).toFixed(0),
      'Script, ms': median(per(subject, 'script')).toFixed(2),
      'All tasks, ms': median(per(subject, 'tasks')).toFixed(2),
      '× its floor': floor ? ratio(per(subject, 'tasks'), per(floor, 'tasks')) : '',
      'Draw calls': (counted.drawCalls / counted.frames).toFixed(0),
      'Commits / overlay changes': floor
        ? `${total('commits')} / ${total('changes')} in ${total('frames')} frames`
        : '',
    });
    await page.close();
  }
  return rows;
}

export const frames: Suite = {
  title: 'Main thread, for each frame of play',
  plan: (wanted) =>
    GAMES.flatMap((game) =>
      SCREENS.flatMap((screen) => {
        const variants = VARIANTS.filter(({ name }) => wanted('page', game.game, name, screen.name));
        return variants.length > 0 ? [(host: Host) => measure(host, screen, game, variants)] : [];
      }),
    ),
};
