import Link from 'next/link';
import { Arcade } from 'timecapsule-arcade';

export default function Play() {
  return (
    <main>
      <header>
        <h1>Play</h1>
        <p>Leave in the middle of a game, and the back button finds it paused.</p>
        <Link href="/">Go home</Link>
      </header>
      <Arcade game="invaders" className="cabinet" />
    </main>
  );
}
