// The benchmark's rows: what is run, and beside what.
const { execFileSync, spawnSync } = require('node:child_process');
const { appendFileSync, cpSync, existsSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { LANGUAGES } = require('./languages.js');
const { writeStream } = require('./streams.js');
const { SHAPES, SIZES, writeShape } = require('./suites.js');
const { cost, count, head, ratio, row } = require('./table.js');

const BESIDE = ['work', 'time, peak memory', 'beside', 'its time, peak memory', 'ratio of times'];
const BY_SIZE = SIZES.map((size) => `${count(size)} definitions`);

/** Prints a row for each of the others, or one row if there is none. */
function beside(bench, title, job, ...others) {
  const [own, ...runs] = bench.time(job, ...others);
  if (runs.length === 0) row(title, cost(own), '', '', '');
  for (const [index, run] of runs.entries()) {
    row(title, cost(own), others[index].name, cost(run), ratio(own, run));
  }
}

function cukeDedup(...words) {
  const trial = spawnSync('cuke-dedup', words, { encoding: 'utf8', maxBuffer: 1e9 });
  if (trial.error?.code === 'ENOENT') return [];
  // It exits 2 for wrong flags, but also after a whole report, for a feature that it can't parse.
  if (!/^Analyzed [1-9]/m.test(trial.stdout)) {
    console.error(`cuke-dedup is left out, since it analyzed no definition in ${words[0]}`);
    return [];
  }
  return [{ name: '`cuke-dedup`', command: ['cuke-dedup', ...words], worstExit: 2 }];
}

function peers(bench) {
  head(...BESIDE);
  const shop = join(bench.project, 'examples/shop');
  const java = {
    name: '`java -version`',
    command: [join(process.env.JAVA_HOME, 'bin/java'), '-version'],
  };
  beside(bench, '`analyze examples/shop`', bench.job('analyze', shop), java, ...cukeDedup(shop));
  for (const size of [2000, 8000]) {
    const folder = bench.suite(size);
    const others = cukeDedup(folder);
    if (bench.options['dry-run'].includes(String(size))) {
      bench.install('@cucumber/cucumber@12.9.0');
      const command = [join(bench.modules, '.bin/cucumber-js'), '--dry-run'];
      others.push({ name: '`cucumber-js --dry-run`', command, cwd: folder, rounds: 1 });
    }
    beside(
      bench,
      `\`analyze\`, ${count(size)} definitions`,
      bench.job('analyze', folder),
      ...others,
    );
  }
  for (const { name, folder, flags } of bench.realSuites) {
    beside(
      bench,
      `\`analyze\`, ${name}`,
      bench.job('analyze', folder, ...flags),
      ...cukeDedup(folder, ...flags),
    );
  }
}

function exportKit(bench) {
  const kit = join(bench.work, 'kit');
  if (!existsSync(kit)) execFileSync(bench.launcher, ['kit', 'export', kit]);
  return kit;
}

function streams(bench) {
  head(...BESIDE);
  const kit = exportKit(bench);
  const [stream, other] = ['stream', 'other'].map((name) => join(bench.work, `${name}.ndjson`));
  // A stream that is refused halfway would be timed all the same.
  const passing = (...words) => ({ ...bench.job(...words), worstExit: 0 });
  bench.install('ajv@8', 'messages@npm:@cucumber/messages@35.0.0');

  writeStream(stream, kit, 200e6);
  const schema = join(bench.modules, 'messages/messages.schema.json');
  beside(bench, '`validate`, 200 MB, all rules', passing('validate', stream), {
    name: 'Node with ajv, schema only',
    command: ['node', join(__dirname, 'schema-only.js'), schema, stream],
    env: { NODE_PATH: bench.modules },
  });

  writeStream(stream, kit, 100e6);
  cpSync(stream, other);
  beside(bench, '`compare`, two streams of 100 MB', passing('compare', stream, other), {
    name: '`validate` on both',
    ...passing('validate', stream, other),
  });

  writeStream(stream, kit, 2e9, 20e6);
  beside(bench, '`validate`, 2 GB with 20 MB attachments, in a 256 MB heap', {
    ...passing('validate', stream),
    env: { CUKECHECK_JAVA_OPTS: '-Xmx256m' },
    rounds: 1,
  });
}

/** The commands that read a suite, on a copy in which one step file differs from the last commit. */
function suiteCommands(bench, size) {
  const folder = join(bench.work, `committed-${size}`);
  cpSync(bench.suite(size), folder, { recursive: true });
  const git = (...words) => execFileSync('git', ['-C', folder, ...words], { stdio: 'ignore' });
  git('init');
  git('add', '.');
  git(
    '-c',
    'user.name=benchmark',
    '-c',
    'user.email=',
    'commit',
    '--no-gpg-sign',
    '--message=Base',
  );

  const output = (...words) => spawnSync(bench.launcher, words, { maxBuffer: 1e9 }).stdout;
  const { definitions } = JSON.parse(output('steps', folder, '--format', 'json'));
  const { path, line, pattern } = definitions.find((one) => one.uses > 0 && one.pattern[0] !== '^');
  appendFileSync(join(folder, path), '// An edit\n');
  const stream = `${folder}.ndjson`;
  writeFileSync(stream, output('dry-run', folder));
  const reports = ['--reporters', 'json,junit,sarif,html', '--output', `${folder}-reports`];
  return {
    '`analyze`': ['analyze', folder],
    '`analyze` with four report files': ['analyze', folder, ...reports],
    '`analyze --baseline-from-ref`': ['analyze', folder, '--baseline-from-ref', 'HEAD'],
    '`steps`': ['steps', folder],
    '`fix --diff`': ['fix', folder, '--diff'],
    '`rename --diff`': [
      'rename',
      folder,
      '--diff',
      '--at',
      `${path}:${line}`,
      '--to',
      `now ${pattern}`,
    ],
    '`dry-run`': ['dry-run', folder],
    '`crosscheck` with that dry run': ['crosscheck', folder, stream],
    '`validate` on it': ['validate', stream],
    '`compare` with itself': ['compare', stream, stream],
  };
}

function commands(bench) {
  head('command', ...BY_SIZE);
  const sizes = SIZES.map((size) => suiteCommands(bench, size));
  const titles = Object.keys(sizes[0]);
  const runs = sizes.map((all) => bench.time(...titles.map((title) => bench.job(...all[title]))));
  for (const [index, title] of titles.entries()) row(title, ...runs.map((all) => cost(all[index])));

  console.log();
  head('command', 'time, peak memory');
  const kit = exportKit(bench);
  const profile = join(bench.project, 'examples/conformance/analyzer/profile.yml');
  const others = {
    '`--version`': ['--version'],
    '`explain undefined-step`': ['explain', 'undefined-step'],
    '`kit verify`': ['kit', 'verify'],
    '`compare --sample hooks`': ['compare', join(kit, 'hooks/hooks.ndjson'), '--sample', 'hooks'],
    "`conform`, which runs `dry-run` on each of the kit's samples": [
      'conform',
      '--profile',
      profile,
    ],
  };
  for (const [title, words] of Object.entries(others)) {
    row(title, ...bench.time({ ...bench.job(...words), worstExit: 0 }).map(cost));
  }
}

function languages(bench) {
  head('`analyze`', ...BY_SIZE);
  for (const language of Object.keys(LANGUAGES)) {
    const jobs = SIZES.map((size) => bench.job('analyze', bench.suite(size, language)));
    row(language, ...bench.time(...jobs).map(cost));
  }
}

function shapes(bench) {
  head('shape', 'size', 'time, peak memory', 'at ten times the size', 'ratio of times');
  const generator = bench.options['make-shape'];
  const chosen = generator
    ? bench.options.shape.map((shape) => shape.split('='))
    : Object.entries(SHAPES).map(([shape, [size]]) => [shape, size]);
  for (const [index, [shape, size]] of chosen.entries()) {
    const jobs = [Number(size), 10 * size].map((times) => {
      const folder = join(bench.work, `shape-${index}-${times}`);
      if (generator) execFileSync(generator, [shape, times, folder]);
      else writeShape(folder, shape, times);
      return bench.job('analyze', folder);
    });
    const [small, large] = bench.time(...jobs);
    row(shape, count(Number(size)), cost(small), cost(large), ratio(large, small));
  }
}

module.exports = { commands, languages, peers, shapes, streams };
