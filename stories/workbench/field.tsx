import type { KeyboardEvent, ReactNode, Ref } from 'react';
import { Button, type ButtonName } from '../../src/engine.ts';
import { mapKeys } from '../../src/input/keys.ts';
import { Picture } from './picture.tsx';
import type { Deck } from './use-deck.ts';
import { XRay } from './x-ray.tsx';

const KEYS = mapKeys({});

interface FieldProps {
  readonly deck: Deck;
  readonly ref: Ref<HTMLDivElement>;
}

/** The game, with the buttons that were held in its last frame. A key pressed on it takes over from the Driver. */
export function Field({ deck: { take, buttons, boxes, set }, ref }: FieldProps): ReactNode {
  const { session, hud, frame } = take.scene;
  const held = take.tape[frame - 1] ?? 0;

  const onKeyDown = (event: KeyboardEvent): void => {
    const button = KEYS.get(event.code);
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    buttons.hold(event.code, Button[button]);
    set({ keyboard: true });
  };

  return (
    <section className="wb-game" aria-label="Game">
      <header>
        <h2>Score {hud.score}</h2>
        <p>
          {hud.scores.length > 1 && `player ${hud.player} · `}lives {hud.lives} · wave {hud.wave}
        </p>
      </header>
      <div
        ref={ref}
        className="wb-field"
        role="application"
        aria-label={session.game.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it hears keys only while it has the focus
        tabIndex={0}
        onKeyDown={onKeyDown}
        onKeyUp={({ code }) => buttons.hold(code, 0)}
        onBlur={() => buttons.releaseAll()}
      >
        <Picture session={session} />
        <XRay scene={take.scene} boxes={boxes} />
      </div>
      <ul className="wb-buttons" aria-label="Buttons held">
        {(Object.keys(session.game.controls) as ButtonName[]).map((name) => (
          <li key={name} aria-current={(held & Button[name]) > 0}>
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}
