import Link from 'next/link';
import { Arcade } from 'timecapsule-arcade';

// A server component: it needs no 'use client' and no dynamic import.
export default function NotFound() {
  return (
    <main>
      <header>
        <h1>404</h1>
        <p>This page has been abducted. You can take that up with those responsible.</p>
        <Link href="/">Go home</Link>
      </header>
      <Arcade game="invaders" className="cabinet" />
    </main>
  );
}
