import { type SubmitEvent, useState } from 'react';
import type { GameResult } from 'timecapsule-arcade';
import { encodeRun } from 'timecapsule-arcade/engine';
import { type Line, LONGEST_NAME, PRIZE_SCORE, type Receipt } from '../campaign.ts';
import { post, Refused } from './api.ts';

interface Props {
  readonly result: GameResult;
  readonly rival: Line | undefined;
  onPosted(receipt: Receipt): void;
  onClose(): void;
}

type Delivery =
  | { readonly state: 'unsent' | 'sending' | 'refused'; readonly note?: string }
  | { readonly state: 'posted'; readonly receipt: Receipt };

const show = (dialog: HTMLDialogElement | null): void => dialog?.showModal();
/** `randomUUID` needs HTTPS, which a phone that tries the page over Wi-Fi does not have. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(6)).join('-').slice(0, 64);

/** Asks for a name, posts the run, and shows what the server made of it. */
export function Result({ result, rival, onPosted, onClose }: Props) {
  const [id] = useState(newId);
  const [name, setName] = useState('');
  const [delivery, setDelivery] = useState<Delivery>({ state: 'unsent' });

  async function send(event: SubmitEvent) {
    event.preventDefault();
    setDelivery({ state: 'sending', note: 'Checking your game…' });
    try {
      const onWait = () => setDelivery({ state: 'sending', note: 'The board is busy. We will keep trying…' });
      const receipt = await post({ id, name, run: await encodeRun(result) }, onWait);
      setDelivery({ state: 'posted', receipt });
      onPosted(receipt);
    } catch (error) {
      if (error instanceof Refused) setDelivery({ state: 'refused', note: error.message });
      else setDelivery({ state: 'unsent', note: 'The board cannot be reached. Please try again.' });
    }
  }

  const alone = result.options.players === 1;
  const asking = alone && result.score > 0 && (delivery.state === 'unsent' || delivery.state === 'sending');
  return (
    <dialog ref={show} onClose={onClose} aria-labelledby="points">
      <img src="/lemon.svg" alt="" width="88" height="88" />
      <p className="eyebrow">{result.ended === 'time' ? 'Time up' : 'Game over'}</p>
      <h2 id="points">{result.score} points</h2>
      {rival && (
        <p>
          {result.score > rival.score ? 'You beat' : 'You did not beat'} <bdi>{rival.name}</bdi>, who has {rival.score}.
        </p>
      )}
      {!alone && <p>A game for two is just for fun. Play alone for the board and the bottle.</p>}
      {asking && (
        <form onSubmit={send}>
          <label>
            Your name on the board
            <input
              value={name}
              onChange={({ target }) => setName(target.value.trimStart())}
              maxLength={LONGEST_NAME}
              autoComplete="nickname"
              dir="auto"
              required
            />
          </label>
          <button type="submit" className="primary" disabled={delivery.state === 'sending'}>
            Post my score
          </button>
        </form>
      )}
      <div role="status">
        {delivery.state === 'posted' ? <Placed {...delivery.receipt} /> : delivery.note && <p>{delivery.note}</p>}
      </div>
      <form method="dialog">
        <button type="submit">{asking ? 'Not now' : 'Done'}</button>
      </form>
    </dialog>
  );
}

function Placed({ rank, score, prize }: Receipt) {
  return (
    <>
      <p>You are number {rank} in this round.</p>
      {prize ? (
        <p className="ticket">
          Your code for a free bottle <code>{prize}</code>
        </p>
      ) : (
        <p>Just {PRIZE_SCORE - score} more for a free bottle.</p>
      )}
    </>
  );
}
