// Small apps that a host might write, built by Vite in a project that has the package installed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { serveFolder } from './serve-folder.ts';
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
export async function playReactApp(project: string, options?: PlayOptions): Promise<void> {
  const code = await bundle(project, WITH_ITS_OWN_THREE);
  for (const [name, words] of Object.entries(SIGNATURES)) {
    expect(code.split(words).length - 1, `copies of ${name}`).toBe(1);
  }
  await playBundle(project, options);
}

/** Plays the element as a Vue or Svelte app would have it: imported, and bundled again. */
export async function playElementApp(project: string): Promise<void> {
  await bundle(project, WITH_THE_ELEMENT);
  await playBundle(project);
}

async function bundle(root: string, source: string): Promise<string> {
  writeFileSync(join(root, 'index.html'), '<!doctype html><main></main><script type="module" src="main.jsx"></script>');
  writeFileSync(join(root, 'main.jsx'), source);
  const { output } = (await build({ root, configFile: false, logLevel: 'error' })) as Rolldown.RolldownOutput;
  return output.map((file) => (file.type === 'chunk' ? file.code : '')).join('\n');
}

async function playBundle(project: string, { looks = ['classic'], excused }: PlayOptions = {}): Promise<void> {
  const server = await serveFolder(join(project, 'dist'));
  try {
    for (const look of looks) {
      await visit((page) => page.goto(`${server.url}#${look}`).then(() => play(page)), excused);
    }
  } finally {
    server.close();
  }
}
