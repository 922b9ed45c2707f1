// Records a long game of each game in Node, and checks that Node, Chromium and Firefox all replay it alike.
import { deepStrictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { ALL_BUTTONS } from '../../src/core/buttons.ts';
import { Random } from '../../src/core/random.ts';
import { createDriver, createSession } from '../../src/engine.ts';
import { CATALOGUE, type GameName } from '../../src/games/catalogue.ts';
import { launchFirefox } from '../helpers/firefox.ts';
import { inChromium } from '../helpers/in-chromium.ts';
import { type Outcome, type Recording, replay } from '../helpers/replay.ts';

const OPTIONS = { seed: 2, players: 2, lives: 99 };
/** Every player must get this far. The rookie alone seldom clears a wave of Invaders. */
const WAVE_TO_REACH = 4;

/**
 * The ace takes each player through the first waves, and the rookie then loses the game.
 * In every tenth second the buttons are mashed, so that all of them are used.
 */
function record(game: GameName): Recording {
  const options = { game, ...OPTIONS };
  const session = createSession(options);
  const [ace, rookie] = [createDriver(game, 'ace'), createDriver(game, 'rookie')];
  const random = new Random(options.seed);
  const buttons: number[] = [];
  const arrived = new Set<number>();
  while (session.phase !== 'gameOver') {
    const { player, wave } = session.hud;
    if (wave >= WAVE_TO_REACH) arrived.add(player);
    const advice = (arrived.has(player) ? rookie : ace)(session);
    buttons.push(session.frame % 600 < 60 ? random.between(0, ALL_BUTTONS) : advice);
    session.step(buttons.at(-1));
  }
  if (arrived.size < options.players) throw new Error(`In ${game}, a player did not reach wave ${WAVE_TO_REACH}.`);
  return { options, buttons };
}

/** The engine as one script, which declares `engine`. */
async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL('../../src/engine.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'engine', formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

const engine = await bundle();
const games = (Object.keys(CATALOGUE) as GameName[]).map((name) => {
  const recording = record(name);
  const outcome = replay(createSession, recording);
  const { frame, phase, hud } = outcome.end;
  deepStrictEqual([frame, phase], [recording.buttons.length, 'gameOver'], `Node does not replay its own ${name}.`);
  console.log(`Recorded ${name} in Node ${process.versions.node}: ${frame} frames, scores ${hud.scores.join(' and ')}`);
  const call = `(${replay})(engine.createSession, ${JSON.stringify(recording)})`;
  return { name, outcome, script: `(() => {\n${engine}\nreturn JSON.stringify(${call});\n})()` };
});

async function check(host: string, evaluate: (script: string) => unknown): Promise<void> {
  for (const { name, outcome, script } of games) {
    const { digests, end }: Outcome = JSON.parse(String(await evaluate(script)));
    const second = outcome.digests.findIndex((digest, index) => digest !== digests[index]);
    if (second >= 0)
      throw new Error(`In ${host}, ${name} departs from the recording within 60 frames of frame ${60 * second}.`);
    deepStrictEqual(end, JSON.parse(JSON.stringify(outcome.end)));
    console.log(`✓ ${name} is the same in ${host}: digest ${digests.at(-1)?.toString(16)}`);
  }
}

await inChromium(async (chrome) => {
  const page = await chrome.newPage();
  await check(`Chromium ${chrome.version()}`, (script) => page.evaluate(script));
});

const firefox = await launchFirefox();
try {
  const page = await firefox.newPage();
  await check((await firefox.version()).replace(/^firefox\//i, 'Firefox '), (script) => page.evaluate(script));
} finally {
  await firefox.close();
}
