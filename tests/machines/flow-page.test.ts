import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLOW_PAGE, redraw } from '../../scripts/generators/mermaid.ts';
import { statesIn } from '../../scripts/helpers/chart.ts';
import { cabinetMachine, gameMachine } from '../../src/engine.ts';

const page = readFileSync(FLOW_PAGE, 'utf8');

test('the charts in docs/flow.md are what `npm run flow` draws now', () => {
  expect(page).toBe(redraw(page));
});

test.each([gameMachine, cabinetMachine])(
  'the page draws each state of the $id machine and explains each event',
  (machine) => {
    const drawn = ({ path }) =>
      page.includes(`chart ${[machine.id, ...path].join('.')} `) || new RegExp(` as ${path.join('_')}\\b`).test(page);
    expect(
      statesIn(machine.root)
        .filter((state) => !drawn(state))
        .map(({ id }) => id),
    ).toEqual([]);
    expect(machine.events.filter((type) => !/^(xstate|press)\./.test(type) && !page.includes(`\`${type}\``))).toEqual(
      [],
    );
  },
);

test('a chart of a state that is gone is refused by name', () => {
  expect(() => redraw('<!-- chart game.tilt -->\n<!-- /chart -->')).toThrow('game.tilt, and there is no such state');
});
