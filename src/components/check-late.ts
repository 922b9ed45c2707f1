// The checks of the props that few pages use. They come with the cabinet's code, and so cost the first load nothing.
import { CHOICES, choicesOf, DEFAULT_SETTINGS, type SettingName, type Settings } from '../cabinet/settings.ts';
import { choose, either, entriesOf, flag, invalid, record } from '../core/validate.ts';
import { type CheckedKeys, checkKeys } from '../input/check-keys.ts';
import type { Signing } from '../machines/cabinet-chart/context.ts';
import { cutName, LONGEST_NAME, tidyName } from '../machines/name.ts';
import type { ImageSources } from '../render/images.ts';
import { checkInspector } from '../session/inspector.ts';
import { checkBrowser } from './check-browser.ts';
import { checkLabels, type Labels } from './overlay/labels.ts';
import type { ArcadeProps } from './props.ts';

export interface LateConfig {
  readonly keys: CheckedKeys;
  readonly labels: Partial<Labels>;
  readonly signing: Signing;
  readonly images: ImageSources | undefined;
  readonly canShare: boolean;
  readonly settings: Settings;
  readonly locked: boolean;
}

export function checkLate(props: ArcadeProps): LateConfig {
  const { replay, challenge, share, signing, playerName, images, screens, scores, clock } = props;
  const labels = checkLabels(props.labels ?? {});
  checkBrowser(labels);
  checkInspector(props.inspect);
  flag('autoFocus', props.autoFocus ?? false);
  record('screens', screens ?? {}, ['hud', 'attract', 'pause', 'gameOver']);
  if (scores && (typeof scores.top !== 'function' || typeof scores.add !== 'function')) {
    throw invalid('scores', 'an object with the functions top and add', scores);
  }
  if (clock && typeof clock.run !== 'function') throw invalid('clock', 'an object with the function run', clock);
  if (replay && challenge) throw new RangeError('Give replay or challenge, not both.');
  if (share && typeof share !== 'function' && !String(share).includes('{run}')) {
    throw invalid('share', 'a function, or an address with {run} in it', share);
  }
  const name = typeof playerName === 'string' ? tidyName(playerName) : (playerName ?? '');
  if (typeof name !== 'string' || cutName(name) !== name) {
    throw invalid('playerName', `text of at most ${LONGEST_NAME} characters`, playerName);
  }
  return {
    keys: checkKeys(props.keys ?? {}),
    labels,
    signing: {
      by: signing !== false && choose('signing', ['initials', 'name'] as const, signing ?? 'initials', 'false'),
      playerName: name,
      ownScreen: screens?.gameOver !== undefined,
    },
    images: images ? record('images', images) : undefined,
    canShare: !!share,
    settings: readSettings(props),
    locked: flag('lockSettings', props.lockSettings ?? false),
  };
}

function readSettings({ look, settings }: ArcadeProps): Settings {
  const given = entriesOf('settings', settings ?? {}, Object.keys(CHOICES) as SettingName[]);
  for (const [name, value] of given) {
    if (!choicesOf(name).includes(value)) throw invalid(`settings.${name}`, either(choicesOf(name).map(String)), value);
  }
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(given),
    ...(look != null && { look: choose('look', CHOICES.look, look) }),
  };
}
