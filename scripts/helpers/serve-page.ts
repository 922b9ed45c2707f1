import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { ArcadeProps } from '../../src/index.ts';
import { servePacked } from './serve-app.ts';
import type { Served } from './serve-folder.ts';

/** Serves page/, built against the packed package, with the element's files under element/. */
export function servePage(): Promise<Served> {
  return servePacked((project) => {
    cpSync(new URL('page', import.meta.url), project, { recursive: true });
    const element = join(project, 'node_modules/timecapsule-arcade/dist/element');
    cpSync(element, join(project, 'public/element'), { recursive: true });
  });
}

/** Where that page shows an `<Arcade>` with these props. */
export function addressOf({ url }: Served, props: ArcadeProps): string {
  return `${url}?${new URLSearchParams({ props: JSON.stringify(props) })}`;
}
