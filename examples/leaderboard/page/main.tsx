import { StrictMode, useCallback, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Arcade, type GameResult, type ScoreStore, useArcade } from 'timecapsule-arcade';
import { GAME, PRIZE_SCORE, type Receipt, ROUND, type Today } from '../campaign.ts';
import { fetchToday } from './api.ts';
import { Board, type Choice } from './board.tsx';
import { Result } from './result.tsx';

const IMAGES = {
  saucer: '/cap.svg',
  small: '/cherry.svg',
  medium: '/lemon.svg',
  large: '/melon.svg',
  cannon: '/bottle.svg',
};
const LABELS = { names: { 'Space Invaders': 'The daily squeeze' } };
/** It gives the game its hi-score. `add` hears only of a top-ten score, and a prize is for anyone, so <Result> posts instead. */
const SCORES: ScoreStore = {
  top: async () => (await fetchToday()).lines.map(({ name, score }) => ({ initials: name, score })),
  add: () => Promise.reject(new Error('With signing off and no playerName, nothing is sent here.')),
};
const REFRESH_MS = 20_000;

/** Asking again brings other people's scores, and after midnight the new seed. A game under way keeps its own. */
function useToday() {
  const [today, setToday] = useState<Today>();
  const [offline, setOffline] = useState(false);
  const refresh = useCallback(async () => {
    if (document.hidden) return;
    const answer = await fetchToday().catch(() => undefined);
    if (answer) setToday(answer);
    setOffline(!answer);
  }, []);
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [refresh]);
  return { today, offline, refresh };
}

function Campaign() {
  const { today, offline, refresh } = useToday();
  const { ref, phase, restart, quit } = useArcade();
  const cabinet = useRef<HTMLDivElement>(null);
  const [choice, setChoice] = useState<Choice & { readonly key: number }>();
  const [result, setResult] = useState<GameResult>();
  const [receipt, setReceipt] = useState<Receipt>();
  const [prize, setPrize] = useState<string>();
  const rival = choice?.to === 'race' ? choice.line : undefined;

  function choose(next?: Choice) {
    // The new <Arcade> must be there before it is told to start.
    flushSync(() => setChoice(next && { ...next, key: (choice?.key ?? 0) + 1 }));
    if (next?.to !== 'watch') restart();
    cabinet.current?.scrollIntoView({ block: 'nearest' });
  }

  function onPosted(posted: Receipt) {
    setReceipt(posted);
    if (posted.prize) setPrize(posted.prize);
    refresh();
  }

  function onClose() {
    quit();
    setResult(undefined);
    setChoice(undefined);
  }

  return (
    <>
      <section className="pitch">
        <p className="eyebrow">The daily squeeze</p>
        <h1>
          The fruit has landed. <em>Juice it.</em>
        </h1>
        <p>
          You have {ROUND.timeLimit} seconds and one bottle of fizz. Score <b>{PRIZE_SCORE}</b>, and your next
          Quibblepop is on us.
        </p>
        <button type="button" className="primary" disabled={!today} onClick={() => choose()}>
          Play today’s round
        </button>
        {prize && (
          <p className="ticket">
            Your code for a free bottle <code>{prize}</code>
          </p>
        )}
      </section>

      <div className="cabinet" ref={cabinet}>
        <p>
          {choice && (rival || phase === 'replay') ? (
            <>
              {rival ? 'Racing' : 'Watching'} <bdi>{choice.line.name}</bdi>
            </>
          ) : (
            <>
              <span className="if-keys">← → to move · Space to fire</span>
              <span className="if-touch">Hold Fire to keep it fizzing</span>
            </>
          )}
        </p>
        <div className="screen">
          {today && (
            <Arcade
              key={choice?.key}
              ref={ref}
              game={GAME}
              {...ROUND}
              seed={today.seed}
              replay={choice?.to === 'watch' ? choice.line.run : undefined}
              challenge={rival?.run}
              images={IMAGES}
              renderer="canvas"
              labels={LABELS}
              scores={SCORES}
              lockSettings
              signing={false}
              storage={false}
              onGameOver={setResult}
            />
          )}
        </div>
      </div>

      <Board lines={today?.lines} mine={receipt?.number} offline={offline} onChoose={choose} />
      {result && <Result result={result} rival={rival} onPosted={onPosted} onClose={onClose} />}
    </>
  );
}

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Campaign />
  </StrictMode>,
);
