import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig } from 'vite';

const script = (code: string): string => `<script type="module">${code}</script>`;
const PLAIN = script("import '../pages/plain.ts';");

/** Each page's scripts. The package is named only here, so it is the installed one that the pages get. */
const PAGES = {
  component: script(
    "import { Arcade } from 'timecapsule-arcade'; import { mount } from '../pages/react.tsx'; mount(Arcade);",
  ),
  'no-component': script("import { mount } from '../pages/react.tsx'; mount(() => null);"),
  element: `<script vite-ignore type="module" src="/arcade/index.js"></script>${PLAIN}`,
  'no-element': PLAIN,
  'floor-canvas': script("import '../pages/floor-canvas.ts';"),
  'floor-webgl': script("import '../pages/floor-webgl.tsx';"),
};

export type PageName = keyof typeof PAGES;

const HEAD = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">`;
const QUIET = { configFile: false, logLevel: 'error' } satisfies InlineConfig;

/** Builds each page by itself, so that no chunk is shaped by what another page needs. Returns the site's folder. */
export async function buildSite(project: string): Promise<string> {
  const site = join(project, 'site');
  cpSync(new URL('pages', import.meta.url), join(project, 'pages'), { recursive: true });
  cpSync(join(project, 'node_modules/timecapsule-arcade/dist/element'), join(site, 'arcade'), { recursive: true });
  for (const [name, scripts] of Object.entries(PAGES)) {
    const root = join(project, name);
    mkdirSync(root);
    writeFileSync(join(root, 'index.html'), HEAD + scripts);
    await build({ ...QUIET, root, base: `/${name}/`, plugins: [react()], build: { outDir: join(site, name) } });
  }
  await build({
    ...QUIET,
    root: project,
    build: {
      outDir: join(site, 'probe'),
      lib: { entry: 'pages/probe.ts', formats: ['iife'], name: 'unused', fileName: () => 'index.js' },
    },
  });
  return site;
}
