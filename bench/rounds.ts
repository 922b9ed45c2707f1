/** Samples every subject once a round, so that a change in the machine's load falls on them all alike. */
export async function interleave<Subject, Sample>(
  rounds: number,
  subjects: readonly Subject[],
  sample: (subject: Subject) => Sample | Promise<Sample>,
): Promise<(subject: Subject) => Sample[]> {
  const samples = new Map(subjects.map((subject) => [subject, [] as Sample[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [subject, taken] of samples) taken.push(await sample(subject));
  }
  return (subject) => samples.get(subject) ?? [];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The median of each round's ratio to its baseline, then the lowest and the highest. */
export function ratio(values: readonly number[], baseline: readonly number[]): string {
  const ratios = values.map((value, round) => value / (baseline[round] as number));
  return `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)})`;
}

/** The process's CPU time for some work, in milliseconds. */
export function cpuTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
