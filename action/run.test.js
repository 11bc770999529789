const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { test, after } = require('node:test');
const { readOutputs } = require('./read-outputs.js');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cukecheck-action-'));
const root = path.join(folder, 'a $suite');
after(() => fs.rmSync(folder, { recursive: true }));

const source = (...patterns) =>
  "const { Given } = require('@cucumber/cucumber');\n" +
  patterns.map((pattern) => `Given('${pattern}', function () {});\n`).join('');
fs.mkdirSync(path.join(root, 'features'), { recursive: true });
fs.writeFileSync(path.join(root, 'features/a.feature'), 'Feature: F\n Scenario: S\n  Given used\n');
fs.writeFileSync(path.join(root, 'features/a.js'), source('used', 'twice', 'once'));
fs.writeFileSync(path.join(root, 'features/b.js'), source('twice'));

function action(inputs) {
  const files = {
    GITHUB_OUTPUT: path.join(folder, 'outputs'),
    GITHUB_STEP_SUMMARY: path.join(folder, 'summary'),
  };
  for (const file of Object.values(files)) fs.writeFileSync(file, '');
  const run = spawnSync(process.execPath, [path.join(__dirname, 'run.js')], {
    env: { ...process.env, ...files, CUKECHECK_INPUTS: JSON.stringify({ path: root, ...inputs }) },
    encoding: 'utf8',
  });
  return {
    ...run,
    outputs: readOutputs(files.GITHUB_OUTPUT),
    summary: fs.readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}

test('findings fail the step, and every output is set', () => {
  const run = action({ reporters: 'html,sarif,markdown', output: 'out', threshold: '' });

  assert.equal(run.status, 1, run.stderr);
  assert.deepEqual(run.outputs, {
    'exit-code': '1',
    'duplicate-rate': '50',
    'duplicate-definitions': '2',
    'total-definitions': '4',
    'json-report': path.join(root, 'out/cukecheck.json'),
    'html-report': path.join(root, 'out/cukecheck.html'),
    'sarif-report': path.join(root, 'out/cukecheck.sarif'),
  });
  assert.match(run.summary, /duplicate-matcher/);
});

test('inputs become flags, and JSON is written beside the configured reporter', () => {
  const run = action({ exclude: 'dist\n*/{b,c}.js\n', 'no-metrics': 'true' });

  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /Passed/);
  assert.equal(JSON.parse(fs.readFileSync(run.outputs['json-report'])).metrics, undefined);
});

test('a file in the place of the report is neither deleted nor published', () => {
  const file = path.join(root, 'cukecheck.json');
  fs.writeFileSync(file, '{}');

  assert.deepEqual(action({ output: '.' }).outputs, { 'exit-code': '2' });
  assert.equal(fs.readFileSync(file, 'utf8'), '{}');
});

test('a run that cannot check gives no figures', () => {
  for (const inputs of [{ baseline: 'missing.json' }, { threshold: '200' }, { version: '0.0.1' }]) {
    assert.deepEqual(action(inputs).outputs, { 'exit-code': '2' });
  }
});
