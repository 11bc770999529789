// The GitHub Action's last step: turns its inputs into flags, and the JSON report into its outputs.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { command } = require('../distribution/src/npm/command.js');
const { CANNOT_CHECK, CannotCheck, runStep, setOutput } = require('./step.js');

const VALUE_INPUTS = [
  'config',
  'threshold',
  'output',
  'changed-since',
  'baseline',
  'baseline-from-ref',
  'fail-on-new',
];
const SWITCH_INPUTS = ['no-metrics', 'fail-on-incomplete', 'show-unconfirmed'];

const inputs = JSON.parse(process.env.CUKECHECK_INPUTS);
const input = (name) => String(inputs[name] ?? '').trim();
const lines = (name) =>
  input(name)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function cukecheck(args, stdout) {
  const [program, ...words] = command(process.env.CUKECHECK_HOME, args);
  const run = spawnSync(program, words, {
    encoding: 'utf8',
    stdio: ['ignore', stdout, 'inherit'],
  });
  if (run.error) throw new CannotCheck(`cannot start cukecheck: ${run.error.message}`);
  return run;
}

function ask(args) {
  const run = cukecheck(args, 'pipe');
  if (run.status !== 0) throw new CannotCheck('cukecheck could not start; see the message above');
  return run.stdout;
}

function checkVersion() {
  const wanted = input('version').replace(/^v/, '');
  if (wanted && ask(['--version']).trim() !== `cukecheck ${wanted}`) {
    throw new CannotCheck(
      'this revision of the action is not the `version` that the workflow asks' +
        ' for; choose the version in `uses:`, and correct or remove the input',
    );
  }
}

function isOn(name) {
  if (!/^(true|false|)$/i.test(input(name))) throw new CannotCheck(`${name} must be true or false`);
  return input(name).toLowerCase() === 'true';
}

function flags() {
  return [
    ...VALUE_INPUTS.filter(input).map((name) => `--${name}=${input(name)}`),
    ...SWITCH_INPUTS.filter(isOn).map((name) => `--${name}`),
    ...lines('exclude').map((globs) => `--exclude=${globs}`),
    ...lines('reporters').map((names) => `--reporters=${names}`),
  ];
}

function publish(report, reporters) {
  const { duplication } = JSON.parse(fs.readFileSync(report('json'), 'utf8')).summary;
  setOutput('duplicate-rate', duplication.percentage);
  setOutput('duplicate-definitions', duplication.duplicatedDefinitions);
  setOutput('total-definitions', duplication.totalDefinitions);
  for (const kind of ['json', 'html', 'sarif'].filter((name) => reporters.includes(name))) {
    setOutput(`${kind}-report`, report(kind));
  }
  if (reporters.includes('markdown') && process.env.GITHUB_STEP_SUMMARY) {
    fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, fs.readFileSync(report('md')));
  }
}

function analyze() {
  checkVersion();
  const root = path.resolve(input('path') || '.');
  const args = ['analyze', root, ...flags()];
  const configured = JSON.parse(ask([...args, '--print-config']));
  const reporters = [...configured.reporters, 'json'];
  const report = (extension) => path.resolve(root, configured.output, `cukecheck.${extension}`);

  // A file that this run did not write must not pass for its report.
  const written = () => fs.statSync(report('json'), { throwIfNoEntry: false })?.mtimeMs;
  const before = written();
  const { status } = cukecheck([...args, `--reporters=${reporters}`], 'inherit');
  if (![undefined, before].includes(written())) publish(report, reporters);
  return status ?? CANNOT_CHECK;
}

runStep(analyze).then(() => setOutput('exit-code', process.exitCode));
