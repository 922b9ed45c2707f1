// The code that Storybook shows, under Show code and in the Code panel.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CHECKOUT } from './install-packed.ts';
import { run } from './run.ts';
import { sampleProject } from './sample-project.ts';

interface Snippet {
  /** The story's. */
  readonly id: string;
  readonly language: string | undefined;
  /** There is none where Storybook would make up its own. */
  readonly code: string | undefined;
}

interface Story {
  readonly id: string;
  readonly args: object;
  readonly parameters: {
    readonly docs: {
      readonly codePanel?: boolean;
      readonly canvas?: { readonly sourceState?: string };
      readonly source?: { code?: string; language?: string; transform?(code: string, story: Story): string };
    };
  };
}

declare const __STORYBOOK_PREVIEW__: { ready(): Promise<void>; extract(): Promise<Record<string, Story>> };

/** Asks a running Storybook for the code of each story that shows any. */
export function snippetsIn(preview: Page): Promise<Snippet[]> {
  return preview.evaluate(async () => {
    await __STORYBOOK_PREVIEW__.ready();
    return Object.values(await __STORYBOOK_PREVIEW__.extract()).flatMap((story) => {
      const { codePanel, canvas, source } = story.parameters.docs;
      if (!codePanel && canvas?.sourceState === 'none') return [];
      return { id: story.id, language: source?.language, code: source?.code ?? source?.transform?.('', story) };
    });
  });
}

/** Compiles them in a project that has only the packed package and Bricks, so that nothing internal can be imported. */
export function checkSnippets(snippets: readonly Snippet[]): void {
  assert(snippets.length > 0, 'No story shows any code.');
  const project = sampleProject('stories');
  const folder = join(project, 'snippets');
  mkdirSync(folder);
  cpSync(join(CHECKOUT, 'examples/bricks/bricks.ts'), join(folder, 'bricks.ts'));

  for (const { id, language, code } of snippets) {
    assert(code, `${id} shows code that Storybook made up. Take its parameters from stories/code.ts.`);
    if (language === 'html') {
      const [, script] = /<script [^>]*src="(.+?)"/.exec(code) ?? [];
      assert(script && existsSync(join(project, script)), `${id} has no script, or one that is not in the package.`);
    } else {
      assert.match(code, /from 'timecapsule-arcade/, `${id} does not import the package.`);
      assert.doesNotMatch(code, /=> \{\}/, `${id} has an empty callback.`);
      writeFileSync(join(folder, `${id}.tsx`), code);
    }
  }
  run(CHECKOUT, 'npx', 'tsc', '-p', project);
  console.log(`✓ ${snippets.length} snippets`);
}
