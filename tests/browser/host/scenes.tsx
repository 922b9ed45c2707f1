import { Activity, StrictMode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { Arcade, useArcade } from 'timecapsule-arcade';

/** Ways for a host to hold an `<Arcade>`. Each takes its props, and some take one more. */
export const SCENES = {
  strict: (props) => (
    <StrictMode>
      <Arcade {...props} />
    </StrictMode>
  ),
  activity: ({ mode, ...props }) => (
    <Activity mode={mode}>
      <Arcade {...props} />
    </Activity>
  ),
  many: ({ count, ...props }) => [...Array(count).keys()].map((key) => <Arcade key={key} {...props} />),
  linked: (props) => (
    <a href="#elsewhere">
      <Arcade {...props} />
    </a>
  ),
  frame: InFrame,
  late: AttachedLate,
  restless: Restless,
  own: OwnScreens,
};

function InFrame(props) {
  const [body, setBody] = useState<HTMLElement>();
  return (
    <>
      <iframe
        title="Game"
        width="300"
        height="400"
        srcDoc="<!doctype html>"
        onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument.body)}
      />
      {body && createPortal(<Arcade {...props} />, body)}
    </>
  );
}

/** As many dialog libraries do it: the content is rendered first, and its container joins the page after. */
function AttachedLate(props) {
  const [container] = useState(() => document.createElement('main'));
  useEffect(() => {
    document.body.prepend(container);
    return () => container.remove();
  }, [container]);
  return createPortal(<Arcade {...props} />, container);
}

/** Renders again on each score, with every callback and object new. */
function Restless({ onScore, ...props }) {
  const [renders, setRenders] = useState(0);
  return (
    <Arcade
      {...props}
      keys={{ fire: ['Space'] }}
      labels={{ score: 'Points' }}
      settings={{ holdToFire: true }}
      style={{ width: 224 }}
      scores={{ top: async () => [], add: async () => {} }}
      onScore={() => {
        onScore(renders);
        setRenders(renders + 1);
      }}
    />
  );
}

function OwnScreens({ ref: specs, ...props }) {
  const { ref, hud, start, resume, restart, quit } = useArcade();
  const [both] = useState(() => (handle) => {
    specs.current = handle;
    ref(handle);
  });
  const [cheers, setCheers] = useState(0);
  const button = (name, onClick) => (
    <button type="button" onClick={onClick}>
      {name}
    </button>
  );
  const screens = {
    hud: (
      <div style={{ height: 60, textAlign: 'left' }}>
        <output>{hud?.lives} left</output>
        {button(`Cheers: ${cheers}`, () => setCheers(cheers + 1))}
      </div>
    ),
    attract: <div style={{ marginTop: 100 }}>{button('Begin', start)}</div>,
    pause: (
      <>
        <h2>Tea break</h2>
        {button('Carry on', resume)}
        {button('Give up', quit)}
        {createPortal(<p>A dialog of the host's</p>, document.body)}
      </>
    ),
    gameOver: (
      <>
        <input aria-label="Name" size={8} />
        {button('Once more', restart)}
      </>
    ),
  };
  return <Arcade {...props} screens={screens} ref={both} />;
}
