/** The pads that the page knows of. Others than the standard kind are left alone, since a wheel or a headset would give ghost presses. */
export function standardPads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad?.connected !== false && pad?.mapping === 'standard');
  } catch {
    // The page's permissions policy forbids pads, or the page is not secure.
    return [];
  }
}
