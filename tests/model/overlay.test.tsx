// @vitest-environment jsdom
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Cabinet } from '../../src/cabinet/cabinet.ts';
import { cabinetMachine, screenOf } from '../../src/machines/cabinet-machine.ts';
import { mixOf } from '../../src/session/session.ts';
import { cabinetPaths, type Step } from '../../src/testing/index.ts';
import { open } from '../components/arcade.tsx';
import { isResting, placeOf } from './cabinet-model.ts';
import { Witness, walk } from './model.ts';
import { STAGEHANDS } from './stagehands.ts';

/** For each screen: words that it shows, and the root's `data-phase` unless that is the session's. */
const SIGNS = {
  demo: ['Hi-score', 'attract'],
  scoreTable: [/^(30|50) points$/, 'attract'],
  howToPlay: ['How to play', 'attract'],
  highScores: ['High scores', 'attract'],
  menu: ['2 players', 'attract'],
  board: ['No scores yet', 'attract'],
  settings: ['Hold to fire', 'attract'],
  controls: ['Mute', 'attract'],
  game: ['Wave 1'],
  pause: ['Paused', 'paused'],
  'pause.settings': ['Hold to fire', 'paused'],
  'pause.controls': ['Mute', 'paused'],
  gameOver: ['Game over', 'gameOver'],
  playAgain: [/^(Play again|Rematch)$/, 'gameOver'],
  initials: ['Enter your initials', 'gameOver'],
};

const BUTTONS = {
  'open menu': 'Menu',
  'open board': 'High scores',
  'open settings': 'Settings',
  'open controls': 'Controls',
  nextGame: 'Next game',
  start: 'Click to play',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
};
const KEYS = { back: 'Escape', typeLetter: 'j', moveSlot: 'ArrowRight', turnTable: 'ArrowRight' };
/** Loading and failing, and what keys and pads mean, are held to the manual in cabinet.test.ts, runs in runs.test.ts, and other ways to sign in campaign.test.tsx. */
const OFF_THE_PATHS =
  /press\.|^(cabinet\.)?(starting|loading|failed|opening|continuing|replay)|share|watch|^(cabinet\.)?gameOver\.(waiting|held|name)|^name|→ (waiting|held|name)|configure|: (load|crashed|recheck|continue|error)|^(cabinet|attract): done/;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** An `<Arcade>` with both games, and the means to make each event happen as it would for a visitor. */
async function visit(witness: Witness) {
  const reducedMotion = Object.assign(new EventTarget(), { matches: false });
  vi.stubGlobal('matchMedia', (query: string) => (query.includes('motion') ? reducedMotion : new EventTarget()));
  // The page gives nobody the mix, and a path has to say when a player dies.
  const subscribe = vi.spyOn(Cabinet.prototype, 'subscribe');
  const arcade = await open({ game: undefined, lives: 1, storage: false, inspect: witness.inspect });
  const cabinet = subscribe.mock.contexts.at(-1) as Cabinet;
  const { root, handle, clock } = arcade;

  const wait = ({ name, event }: Step) =>
    clock.until(
      ({ frame, phase, hud }) => {
        if (witness.heard.includes(name)) return true;
        const { session } = cabinet.play;
        const mix = mixOf(session as any);
        const hand = STAGEHANDS.find(({ game }) => game.id === session.game.id);
        hand?.keepPeace(mix);
        if (name === 'after demo')
          for (const player of mix.all(hand?.Player as any)) Object.assign(player, { seeking: false });
        if (name === 'sessionEnded' && phase === 'playing') {
          if (event.signers.includes(hud.player) && hud.score === 0) mix.report.score(10);
          hand?.shootPlayer(mix);
        }
        if (name === 'after gameOver' && frame > 0 && cabinet.actor.getSnapshot().hasTag('gameOver'))
          fireEvent.pointerOver(root);
        return false;
      },
      { limit: 7200 },
    );

  const bringAbout = (step: Step) => {
    const { name, event } = step;
    const button = BUTTONS[name] && screen.queryByText(BUTTONS[name], { selector: 'button, button *' });
    if (event.players) (screen.queryByText('2 players') ?? { click: () => handle.actor?.send(event as any) }).click();
    else if (button) fireEvent.click(button);
    else if (KEYS[name]) fireEvent.keyDown(root, { key: KEYS[name] });
    else if (name in handle) handle[name]();
    else if (name === 'confirm')
      fireEvent.click(screen.queryByText('Done') ?? (root.querySelector('.tca-overlay') as Element));
    else if (name === 'rollLetter') fireEvent.click(screen.getByLabelText('Letter 1: next'));
    else if (name === 'stir' && step.from.hasTag('asleep') && step.from.hasTag('initials')) root.focus();
    else if (name === 'stir') fireEvent.pointerOver(root);
    else if (name === 'away') root.blur();
    else if (name === 'calm') Object.assign(reducedMotion, { matches: event.calm }).dispatchEvent(new Event('change'));
    else wait(step);
  };
  return { ...arcade, cabinet, bringAbout };
}

test.each(STAGEHANDS.map(({ game }, index) => [game.title, index] as const))(
  'with %s on screen, the overlay follows every path and misses no state or transition',
  async (title, index) => {
    const witness = new Witness(cabinetMachine);
    for (const { steps: path } of cabinetPaths()) {
      const { root, handle, cabinet, bringAbout, onGameOver, onError } = await visit(witness);
      if (index > 0)
        for (const type of ['press.menu', 'nextGame', 'back']) act(() => cabinet.actor.send({ type } as any));
      expect(cabinet.play?.session.game.title).toBe(title);
      let results = 0;
      walk(path, (step) => {
        const { name, from, to, orders } = step;
        witness.heard.length = 0;
        act(() => void bringAbout(step));
        expect(witness.heard).toContain(KEYS[name] === 'ArrowRight' ? 'press.right' : name);
        results += orders.filter(({ type }) => type === 'reportResult').length;
        expect([onGameOver.mock.calls.length, onError.mock.calls]).toEqual([results, []]);
        if (to.matches('attract') && screenOf(to) === 'demo')
          screen.getByLabelText(to.hasTag('asleep') ? 'Resume the demo' : 'Pause the demo');
        if (to.matches('attract') && (isResting(from) || isResting(to))) return;
        const [words, phase = handle.session?.phase] = SIGNS[placeOf(to)];
        screen.getAllByText(words);
        expect([witness.snapshot.value, root.dataset.phase]).toEqual([to.value, phase]);
      });
      cleanup();
    }
    expect(witness.missed().filter((missed) => !OFF_THE_PATHS.test(missed))).toEqual([]);
  },
);
