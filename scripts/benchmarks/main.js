// The benchmark's options. Each part prints a table of docs/performance.md.
const { execFileSync } = require('node:child_process');
const { rmSync } = require('node:fs');
const { parseArgs } = require('node:util');
const { Bench } = require('./bench.js');
const { editor } = require('./editor.js');
const { installed } = require('./installed.js');
const { commands, languages, peers, shapes, streams } = require('./parts.js');

const PARTS = { peers, streams, commands, languages, shapes, installed, editor };

const USAGE = `usage: scripts/benchmark [OPTION...]
  --only PART           ${Object.keys(PARTS).join(', ')}; repeats
  --rounds N            runs of each command; default 5
  --edits N             edits in each session of the language server; default 1000
  --suite NAME=FOLDER   also times a real suite; flags for both tools may follow, after spaces
  --dry-run N           also times cucumber-js --dry-run on 2000 or 8000 definitions; repeats
  --make-suite PROGRAM  another generator for the JavaScript suites: PROGRAM FOLDER DEFINITIONS
  --make-shape PROGRAM  another generator for the shapes: PROGRAM SHAPE SIZE FOLDER
  --shape SHAPE=SIZE    a shape of that generator, with its smaller size; repeats
  --launcher PROGRAM    the cukecheck to time; default this checkout's
It needs GNU time and Git. The rows that name cuke-dedup need it on the PATH, and the part
"installed" needs the files that scripts/package makes.`;

const several = { type: 'string', multiple: true, default: [] };

async function main() {
  const { values: options } = parseArgs({
    options: {
      only: { ...several, default: Object.keys(PARTS) },
      rounds: { type: 'string', default: '5' },
      edits: { type: 'string', default: '1000' },
      suite: several,
      'dry-run': several,
      'make-suite': { type: 'string' },
      'make-shape': { type: 'string' },
      shape: several,
      launcher: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (options.help) return console.log(USAGE);
  const unknown = options.only.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`there is no part "${unknown}"; see --help`);

  const bench = new Bench(options);
  try {
    // The first run builds, and prepares the start-up cache.
    execFileSync(bench.launcher, ['--version']);
    for (const part of options.only) {
      console.log(`\n## ${part}\n`);
      await PARTS[part](bench);
    }
  } finally {
    rmSync(bench.work, { recursive: true });
  }
}

main().catch((error) => {
  console.error(`benchmark: ${error.message}`);
  process.exitCode = 2;
});
