import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

interface Pool<Job, Result> {
  /** The results are in the order of the jobs, whichever core did each. */
  map(jobs: readonly Job[]): Promise<Result[]>;
  close(): void;
}

/** A process on each core, running a module that calls `serve`. */
export function createPool<Job, Result>(module: URL): Pool<Job, Result> {
  const workers = Array.from({ length: availableParallelism() }, () =>
    fork(module).on('exit', (code) => code && process.exit(code)),
  );
  return {
    async map(jobs) {
      const results: Result[] = [];
      const queue = jobs.entries();
      await Promise.all(
        workers.map(async (worker) => {
          for (const [index, job] of queue) {
            worker.send({ job });
            [results[index]] = await once(worker, 'message');
          }
        }),
      );
      return results;
    },
    close() {
      for (const worker of workers) worker.disconnect();
    },
  };
}

export function serve<Job, Result>(work: (job: Job) => Result): void {
  process.on('message', ({ job }: { job: Job }) => process.send?.(work(job)));
}
