import type { ReactNode } from 'react';
import { Arcade, type ArcadeProps } from '../src/index.ts';
import { setParameter, useAddress } from './address.ts';

const GAMES = { '': 'Both', invaders: 'Space Invaders', asteroids: 'Asteroids' };
const LOOKS = { classic: 'Classic', crt: 'CRT', '3d': '3D' };

interface PickerProps {
  readonly title: string;
  readonly name: string;
  readonly choices: Readonly<Record<string, string>>;
  readonly chosen: unknown;
}

function Picker({ title, name, choices, chosen }: PickerProps): ReactNode {
  return (
    <fieldset>
      <legend>{title}</legend>
      {Object.entries(choices).map(([value, words]) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => setParameter(name, value)}>
          {words}
        </button>
      ))}
    </fieldset>
  );
}

/** What a developer would write for these props. */
function codeFor(props: ArcadeProps): string {
  const written = Object.entries(props).map(([name, value]) => {
    if (name === 'replay' || name === 'challenge') return `${name}={run} `;
    return typeof value === 'string' ? `${name}="${value}" ` : `${name}={${JSON.stringify(value)}} `;
  });
  return `<Arcade ${written.join('')}/>`;
}

export function Page(): ReactNode {
  const props = useAddress();
  const openRun = async (as: 'replay' | 'challenge'): Promise<void> => {
    const { acesRun } = await import('./aces-run.ts');
    location.hash = `${as}=${await acesRun(/asteroids/i.test(String(props.game)) ? 'asteroids' : 'invaders')}`;
  };
  return (
    <>
      <header>
        <h1>timecapsule-arcade</h1>
        <p>Space Invaders and Asteroids, true to the arcade, in any website with one line.</p>
        <code>{codeFor(props)}</code>
      </header>
      <Arcade share="#replay={run}" autoFocus {...props} className="cabinet" />
      <aside>
        <Picker title="Game" name="game" choices={GAMES} chosen={props.game ?? ''} />
        <Picker title="Look" name="look" choices={LOOKS} chosen={props.look ?? 'classic'} />
        <fieldset>
          <legend>A shared run</legend>
          <button type="button" aria-pressed={!!props.replay} onClick={() => openRun('replay')}>
            Watch the ace
          </button>
          <button type="button" aria-pressed={!!props.challenge} onClick={() => openRun('challenge')}>
            Race it
          </button>
        </fieldset>
        <p>The address then holds the whole game. Finish one of your own, and Share gives you its link.</p>
      </aside>
    </>
  );
}
