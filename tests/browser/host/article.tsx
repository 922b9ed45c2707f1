import { renderToString } from 'react-dom/server';
import { Arcade } from 'timecapsule-arcade';

/** A page that is rendered on the server, and then hydrated. */
export function Article(props) {
  return (
    <>
      <h1>Above</h1>
      <main>
        <Arcade renderer="canvas" {...props} />
      </main>
      <p id="below">Below</p>
    </>
  );
}

export const serve = (props) => renderToString(<Article {...props} />);
