import Link from 'next/link';

export default function Home() {
  return (
    <main>
      <header>
        <h1>Acme</h1>
        <p>
          All is well here. Try <a href="/lost">a page that does not exist</a>, or <Link href="/play">the arcade</Link>.
        </p>
      </header>
    </main>
  );
}
