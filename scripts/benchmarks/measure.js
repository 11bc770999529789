// Wall time and peak memory of whole processes.
const { spawnSync } = require('node:child_process');
const { readFileSync } = require('node:fs');

/** Runs a command under GNU time. Exit code 1 is a result (findings), unless the job says more. */
function once({ command, cwd, env, worstExit = 1 }, usageFile) {
  const started = process.hrtime.bigint();
  const run = spawnSync('time', ['--format=%M', `--output=${usageFile}`, ...command], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const seconds = Number(process.hrtime.bigint() - started) / 1e9;
  if (run.error || run.status === null || run.status > worstExit) {
    throw new Error(`${command.join(' ')} failed: ${run.error?.message ?? run.stderr}`);
  }
  const kilobytes = Number(readFileSync(usageFile, 'utf8').trim().split('\n').at(-1));
  return { seconds, megabytes: (kilobytes * 1024) / 1e6 };
}

/** The median time and the highest peak of each job. Jobs take turns, so that noise hits all. */
function inTurns(jobs, rounds, usageFile) {
  const runs = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      if (round < (job.rounds ?? rounds)) {
        runs[index].push(once(job, usageFile));
      }
    }
  }
  return runs.map((all) => ({
    seconds: all.map((run) => run.seconds).sort((a, b) => a - b)[Math.floor(all.length / 2)],
    megabytes: Math.max(...all.map((run) => run.megabytes)),
  }));
}

module.exports = { inTurns };
