import { type CSSProperties, memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { RunSummary } from '../../machines/cabinet-chart/context.ts';
import { adoptStyles } from '../adopt-styles.ts';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Choice } from './choice.tsx';
import { Back } from './page.tsx';
import { Part } from './part.tsx';
import css from './styles/replay.css?inline';

/** `1:05`, or `1:00:05`. */
function timeOf(frame: number): string {
  const time = new Date(Math.floor(frame / 60) * 1000).toISOString().slice(11, 19);
  return time.replace(/^[0:]{1,4}/, '');
}

function along(frame: number, { frames }: RunSummary): CSSProperties {
  return { '--tca-along': `${(100 * frame) / Math.max(frames, 1)}%` } as CSSProperties;
}

const Landmarks = memo(function Landmarks({ run }: { readonly run: RunSummary }): ReactNode {
  return run.landmarks.map(({ type, frame }) => (
    <i key={`${type} ${frame}`} data-landmark={type} style={along(frame, run)} />
  ));
});

/** Under a replay: pause, the scrubber, the speed, and the ways on. */
export function ReplayBar(): ReactNode {
  const { labels, run, position = 0, speed = 1, still, canShare, send } = useOverlay();
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (bar.current) adoptStyles(bar.current, css);
  });
  if (!run) return null;
  const time = `${timeOf(position)} / ${timeOf(run.frames)}`;
  const seek = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    send({ type: 'seek', frame: Number(currentTarget.value) });
  const times = speed < 1 ? `1/${1 / speed}` : `${speed}×`;
  return (
    <Part name="replay" ref={bar}>
      <div>
        <Part name="pause-button" className={still ? 'tca-go' : undefined}>
          <button
            type="button"
            tabIndex={0}
            aria-label={still ? labels.play : labels.pause}
            onClick={() => send({ type: 'press.pause' })}
          />
        </Part>
        <Part name="scrubber" style={along(position, run)}>
          <Landmarks run={run} />
          <b />
          <input
            type="range"
            data-own
            aria-label={labels.position}
            aria-valuetext={time}
            min={0}
            max={run.frames}
            value={position}
            // To Preact, `onChange` is the DOM's own, which comes only as a drag ends.
            onInput={seek}
            onChange={seek}
          />
        </Part>
        <Choice does={{ type: 'changeSpeed' }}>
          <span className="tca-unseen">{labels.speed} </span>
          <Changing>{times}</Changing>
        </Choice>
      </div>
      <div>
        <span className="tca-time" aria-hidden="true">
          <Changing>{time}</Changing>
        </span>
        <Choice isDefault does={{ type: 'race' }}>
          {labels.beatThis}
        </Choice>
        {canShare && <Choice does={{ type: 'share' }}>{labels.share}</Choice>}
        <Back />
      </div>
    </Part>
  );
}
