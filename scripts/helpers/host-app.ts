// Small apps that a host might write, built by Vite in a project that has the package installed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ServedApp, serveApp } from './serve-app.ts';
import { expect, play, visit } from './visitor.ts';

const WITH_ITS_OWN_THREE = `
  import { Canvas } from '@react-three/fiber';
  import { createRoot } from 'react-dom/client';
  import { Color } from 'three';
  import { Arcade } from 'timecapsule-arcade';
  createRoot(document.querySelector('main')).render(
    <>
      <Arcade game="invaders" look={location.hash.slice(1) || undefined} />
      <Canvas frameloop="demand"><mesh><boxGeometry /><meshBasicMaterial color={new Color('red')} /></mesh></Canvas>
    </>,
  );`;

const WITH_THE_ELEMENT = `
  import 'timecapsule-arcade/element';
  document.querySelector('main').innerHTML = '<timecapsule-arcade game="invaders"></timecapsule-arcade>';`;

/** Words that each library has once in its code. */
const SIGNATURES = {
  three: 'Multiple instances of Three.js being imported',
  'react-three-fiber': 'R3F: Hooks can only be used within the Canvas component',
  react: 'React.Children.only expected to receive a single React element child',
};

interface PlayOptions {
  readonly looks?: readonly string[];
  readonly excused?: RegExp;
}

/** Plays `<Arcade>` beside the host's own scene, from a bundle that has one copy of each library. */
export async function playReactApp(project: string, { looks = ['classic'], excused }: PlayOptions = {}): Promise<void> {
  const app = await serveSource(project, WITH_ITS_OWN_THREE);
  try {
    for (const [name, words] of Object.entries(SIGNATURES)) {
      expect(app.code.split(words).length - 1, `copies of ${name}`).toBe(1);
    }
    for (const look of looks) await playAt(`${app.url}#${look}`, excused);
  } finally {
    app.close();
  }
}

/** Plays the element as a Vue or Svelte app would have it: imported, and bundled again. */
export async function playElementApp(project: string): Promise<void> {
  const app = await serveSource(project, WITH_THE_ELEMENT);
  await playAt(app.url).finally(app.close);
}

function serveSource(root: string, source: string): Promise<ServedApp> {
  writeFileSync(join(root, 'index.html'), '<!doctype html><main></main><script type="module" src="main.jsx"></script>');
  writeFileSync(join(root, 'main.jsx'), source);
  return serveApp(root);
}

function playAt(url: string, excused?: RegExp): Promise<void> {
  return visit((page) => page.goto(url).then(() => play(page)), excused);
}
