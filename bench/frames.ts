import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CASES, type Case, FULL_HD, GAMES, PHONE, type Screen, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import { attachMeter, type Reading } from './meter.ts';
import type { Setup } from './pages/setup.ts';
import { interleave, median, ratio } from './rounds.ts';
import type { Row, Suite } from './suite.ts';
import { createVisitor, expectPlay, startGame } from './visitor.ts';

const WARM_UP_MS = 3000;
const SAMPLE_MS = 2000;
const ROUNDS = 3;

interface Subject {
  readonly page: Page;
  run(ms: number): Promise<Reading>;
}

async function openGame(host: Host, way: Way, screen: Screen, each: Case): Promise<Subject> {
  const page = await host.visit(way, screen, { props: { ...each.props, lives: 99 } });
  await startGame(page, each);
  const meter = await attachMeter(page);
  const play = createVisitor(page, each.moves);
  return {
    page,
    async run(ms) {
      const reading = await meter(() => play(ms));
      await expectPlay(page, each);
      return reading;
    },
  };
}

/** With `moves`, the floor gets the same keys as a game, though nothing listens to them. */
async function openFloor(
  host: Host,
  screen: Screen,
  setup: Setup,
  { renderer, moves }: Pick<Case, 'renderer'> & Partial<Case>,
): Promise<Subject> {
  const page = await host.visit(`floor-${renderer}`, screen, setup);
  const meter = await attachMeter(page);
  const pass = moves ? createVisitor(page, moves) : sleep;
  return { page, run: (ms) => meter(() => pass(ms)) };
}

/** In device pixels: the size of its box, and the width that it is really drawn at. */
function sizeOfCanvas({ page }: Subject): Promise<{ width: number; height: number; drawn: number }> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas.getBoundingClientRect();
    const device = (size: number): number => Math.round(size * devicePixelRatio);
    return { width: device(width), height: device(height), drawn: canvas.width };
  });
}

async function measure(host: Host, screen: Screen, cases: readonly Case[]): Promise<Row[]> {
  const games: { each: Case; ways: Subject[] }[] = [];
  for (const each of cases) {
    const ways: Subject[] = [];
    for (const way of WAYS) ways.push(await openGame(host, way, screen, each));
    games.push({ each, ways });
  }
  const { width, height } = await sizeOfCanvas(games[0]?.ways[0] as Subject);
  const floors = new Map<Case['renderer'], { bare: Subject; keyed: Subject }>();
  for (const each of cases) {
    if (floors.has(each.renderer)) continue;
    const setup = { canvas: { width, height } };
    const bare = await openFloor(host, screen, setup, { renderer: each.renderer });
    floors.set(each.renderer, { bare, keyed: await openFloor(host, screen, setup, each) });
  }

  const subjects = [...[...floors.values()].flatMap(Object.values), ...games.flatMap(({ ways }) => ways)];
  for (const subject of subjects) await subject.run(WARM_UP_MS);
  const readings = await interleave(ROUNDS, subjects, (subject: Subject) => subject.run(SAMPLE_MS));
  const cost = (subject: Subject): number[] => readings(subject).map(({ tasks, frames }) => tasks / frames);
  const pace = (subject: Subject): string =>
    median(readings(subject).map(({ frames, seconds }) => frames / seconds)).toFixed(0);

  const rows: Row[] = [];
  for (const { each, ways } of games) {
    const [component, element] = ways as [Subject, Subject];
    const floor = floors.get(each.renderer)?.bare as Subject;
    for (const { page } of ways) {
      if (!(await page.evaluate(() => window.arcade.highScore + (window.arcade.session?.hud.score ?? 0)))) {
        throw new Error(`${each.name}: the visitor never scored, so the keys did not reach the game.`);
      }
    }
    rows.push({
      Screen: screen.name,
      Page: each.name,
      'Frames a second': pace(component),
      Resolution: `${Math.round((100 * (await sizeOfCanvas(component)).drawn) / width)}%`,
      'ms a frame': median(cost(component)).toFixed(2),
      'Component, × floor': ratio(cost(component), cost(floor)),
      'Element, × floor': ratio(cost(element), cost(floor)),
    });
  }
  for (const [renderer, { bare, keyed }] of floors) {
    rows.push({
      Screen: screen.name,
      Page: `${renderer} floor, ${width} × ${height}`,
      'Frames a second': pace(bare),
      'ms a frame': median(cost(bare)).toFixed(2),
      'With keys, × floor': ratio(cost(keyed), cost(bare)),
    });
  }
  for (const { page } of subjects) await page.close();
  return rows;
}

const WAVE_BY_WAVE: readonly Case[] = CASES.flatMap((each) =>
  each.waves.map((wave) => ({ ...each, name: `${each.name}, wave ${wave}`, props: { ...each.props, wave } })),
);

export const frames: Suite = {
  title: 'Main thread in play',
  plan: (wanted) =>
    [PHONE, FULL_HD].flatMap((screen) =>
      GAMES.flatMap(({ game }) => {
        const cases = WAVE_BY_WAVE.filter((each) => each.game === game && wanted('play', each.name, screen.name));
        return cases.length > 0 ? [(host: Host) => measure(host, screen, cases)] : [];
      }),
    ),
};
