export type Interaction = typeof import('./interaction.ts');

/** It is here once `fetchInteraction` has resolved, for every game on the page. */
export let interaction: Interaction | undefined;

export async function fetchInteraction(): Promise<Interaction> {
  interaction ??= await import('./interaction.ts');
  return interaction;
}
