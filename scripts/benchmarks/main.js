// The benchmark's rows: what is run, and beside what.
const { execFileSync, spawnSync } = require('node:child_process');
const { mkdtempSync, readFileSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join, resolve } = require('node:path');
const { parseArgs } = require('node:util');
const { measureEditor } = require('./editor.js');
const { inTurns } = require('./measure.js');
const { writeStream } = require('./streams.js');

const USAGE = `usage: scripts/benchmark [OPTION...]
  --make-suite PROGRAM  writes a cucumber-js suite when run as PROGRAM FOLDER DEFINITIONS
  --suite NAME=FOLDER   also times a real suite; flags for both tools may follow, after spaces
  --dry-run N           also times cucumber-js --dry-run on the suite of that size; repeats
  --only PART           start, generated, real, streams or editor; repeats
  --rounds N            runs of each command; default 5
  --edits N             edits in each session of the language server; default 1000
  --launcher PROGRAM    the cukecheck to time; default this checkout's
It needs GNU time, and cuke-dedup on the PATH for the rows that name it.`;

const { values: options } = parseArgs({
  options: {
    'make-suite': { type: 'string' },
    suite: { type: 'string', multiple: true, default: [] },
    'dry-run': { type: 'string', multiple: true, default: [] },
    only: { type: 'string', multiple: true },
    rounds: { type: 'string', default: '5' },
    edits: { type: 'string', default: '1000' },
    launcher: { type: 'string' },
    help: { type: 'boolean' },
  },
});
const project = resolve(__dirname, '../..');
const launcher = options.launcher ?? join(project, 'cukecheck');
const work = mkdtempSync(join(tmpdir(), 'cukecheck-benchmark-'));
const modules = join(work, 'node_modules');
const hasCukeDedup = spawnSync('cuke-dedup', ['--version']).status === 0;

/** Prints a row for each peer, or one row if there is none. */
function compare(title, ours, peers) {
  const [own, ...others] = inTurns([ours, ...peers], Number(options.rounds), join(work, 'usage'));
  const cost = (run) => `${run.seconds.toFixed(2)} s, ${run.megabytes.toFixed(0)} MB`;
  const cells = others.map((other, index) => {
    const ratio = (own.seconds / other.seconds).toPrecision(3);
    return `${peers[index].name} | ${cost(other)} | ${ratio}`;
  });
  for (const beside of cells.length > 0 ? cells : [' | |']) {
    console.log(`| ${title} | ${cost(own)} | ${beside} |`);
  }
}

function install(...packages) {
  execFileSync('npm', ['install', '--prefix', work, '--silent', '--ignore-scripts', ...packages]);
}

const analyze = (folder, ...flags) => ({ command: [launcher, 'analyze', folder, ...flags] });

function cukeDedup(folder, ...flags) {
  // It exits 2, after its report, for a feature that its own parser refuses.
  const command = ['cuke-dedup', folder, ...flags];
  return hasCukeDedup ? [{ name: '`cuke-dedup`', command, worstExit: 2 }] : [];
}

function start() {
  const java = join(process.env.JAVA_HOME, 'bin/java');
  compare('`analyze examples/shop`', analyze(join(project, 'examples/shop')), [
    { name: '`java -version`', command: [java, '-version'] },
  ]);
}

function generated() {
  if (!options['make-suite']) return;
  const suite = (size) => join(work, `suite-${size}`);
  const title = (size) => `\`analyze\`, ${size.toLocaleString('en')} definitions`;
  for (const size of [2000, 8000, 20000]) {
    execFileSync(options['make-suite'], [suite(size), String(size)]);
  }
  for (const size of [2000, 8000]) {
    const peers = cukeDedup(suite(size));
    if (options['dry-run'].includes(String(size))) {
      install('@cucumber/cucumber@12.9.0');
      const command = [join(modules, '.bin/cucumber-js'), '--dry-run'];
      peers.push({ name: '`cucumber-js --dry-run`', command, cwd: suite(size), rounds: 1 });
    }
    compare(title(size), analyze(suite(size)), peers);
  }
  compare(title(20000), analyze(suite(20000)), [{ name: 'a tenth', ...analyze(suite(2000)) }]);

  spawnSync(launcher, ['analyze', suite(20000), '--reporters', 'json', '--output', work]);
  const { analysis } = JSON.parse(readFileSync(join(work, 'cukecheck.json'), 'utf8'));
  console.error(`Comparisons skipped at 20,000: ${analysis.skippedCandidateComparisons}`);
}

function real() {
  for (const [name, folder, ...flags] of options.suite.map((suite) => suite.split(/[= ]/))) {
    compare(`\`analyze\`, ${name}`, analyze(folder, ...flags), cukeDedup(folder, ...flags));
  }
}

function streams() {
  const kit = join(work, 'kit');
  const stream = join(work, 'stream.ndjson');
  const validate = { command: [launcher, 'validate', stream] };
  execFileSync(launcher, ['kit', 'export', kit]);
  install('ajv@8', 'messages@npm:@cucumber/messages@35.0.0');

  writeStream(stream, kit, 200e6);
  // An invalid stream would exit 1 and be timed all the same.
  execFileSync(launcher, ['validate', stream]);
  const schema = join(modules, 'messages/messages.schema.json');
  const command = ['node', join(__dirname, 'schema-only.js'), schema, stream];
  compare('`validate`, 200 MB', validate, [
    { name: 'Node with ajv, schema only', command, env: { NODE_PATH: modules } },
  ]);

  writeStream(stream, kit, 2e9, 20e6);
  const smallHeap = { ...validate, env: { CUKECHECK_JAVA_OPTS: '-Xmx256m' }, rounds: 1 };
  compare('`validate`, 2 GB with 20 MB attachments, 256 MB heap', smallHeap, []);
}

async function editor() {
  install('vscode-jsonrpc@8.2.1');
  const rpc = require(join(modules, 'vscode-jsonrpc/node'));
  const suites = options.suite.map((suite) => suite.split(/[= ]/));
  if (options['make-suite']) {
    execFileSync(options['make-suite'], [join(work, 'edited'), '2000']);
    suites.unshift(['2,000 definitions', join(work, 'edited')]);
  }
  console.log(`
| suite | feature edit | step file edit | completion | references | MB of heap (resident) before | after |
| --- | --- | --- | --- | --- | --- | --- |`);
  for (const [name, folder] of suites) {
    const cells = await measureEditor(launcher, resolve(folder), Number(options.edits), rpc);
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
}

async function main() {
  if (options.help) return console.log(USAGE);
  // The first run builds, and prepares the start-up cache.
  execFileSync(launcher, ['--version']);
  const isChosen = (part) => options.only?.includes(part.name) ?? true;
  const parts = [start, generated, real, streams].filter(isChosen);
  if (parts.length > 0) {
    console.log('| work | time, peak memory | beside | its time, peak memory | ratio of times |');
    console.log('| --- | --- | --- | --- | --- |');
  }
  for (const part of parts) part();
  if (isChosen(editor)) await editor();
}

main()
  .catch((error) => {
    console.error(`benchmark: ${error.message}`);
    process.exitCode = 2;
  })
  .finally(() => rmSync(work, { recursive: true }));
