/**
 * Whether a key or a pad's button presses again while it is held. It goes by the screen on which it went down, so a
 * thrust that is still held from the game rolls no letter.
 */
export function repeatsOn(screen: string | undefined, press: string | undefined): boolean {
  if (screen === 'initials') return press === 'press.up' || press === 'press.down';
  return screen === 'replay' && (press === 'press.left' || press === 'press.right');
}
