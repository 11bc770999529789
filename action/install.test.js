const assert = require('node:assert/strict');
const { execFile, execFileSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { test, after } = require('node:test');
const { platform } = require('../distribution/src/npm/command.js');
const { readOutputs } = require('./read-outputs.js');

const COMMIT = 'c0ffee'.padEnd(40, '0');
const ARCHIVE = `cukecheck-1.2.3-${platform}.tar.gz`;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cukecheck-install-'));
after(() => fs.rmSync(folder, { recursive: true }));

function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
}

write(path.join(folder, 'cukecheck-1.2.3/cukecheck'), 'the launcher');
execFileSync('tar', ['-czf', ARCHIVE, 'cukecheck-1.2.3'], { cwd: folder });
const content = fs.readFileSync(path.join(folder, ARCHIVE));
const release = {
  [ARCHIVE]: content,
  COMMIT: `${COMMIT}\n`,
  SHA256SUMS: `${createHash('sha256').update(content).digest('hex')}  ${ARCHIVE}\n`,
};

/** A new job that has the action at `ref`, on a server whose release has those files. */
async function job(t, ref, files) {
  const server = http.createServer((request, response) => {
    const file = files[request.url.replace('/team/tool/releases/download/v1.2.3/', '')];
    response.writeHead(file ? 200 : 404).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());

  const temp = fs.mkdtempSync(path.join(folder, 'job '));
  const root = path.join(temp, '_actions/team/tool', ref);
  write(path.join(root, 'pom.xml'), '<project><version>1.2.3</version></project>');
  const runner = {
    PATH: process.env.PATH,
    GITHUB_ACTION_PATH: root,
    GITHUB_OUTPUT: path.join(temp, 'outputs'),
    GITHUB_SERVER_URL: `http://127.0.0.1:${server.address().port}`,
    RUNNER_TEMP: temp,
  };
  async function step(name, env) {
    write(runner.GITHUB_OUTPUT, '');
    const script = [path.join(__dirname, 'install.js'), name];
    const result = await new Promise((resolve) =>
      execFile(process.execPath, script, { env: { ...runner, ...env } }, (error, _, stderr) =>
        resolve({ status: error?.code ?? 0, stderr }),
      ),
    );
    return { ...result, ...readOutputs(runner.GITHUB_OUTPUT) };
  }
  return { root, step };
}

const launcherIn = (home) => fs.readFileSync(path.join(home, 'cukecheck'), 'utf8');

test('a release is installed by its tag and by its commit', async (t) => {
  for (const ref of ['v1.2.3', COMMIT]) {
    const { installed, home } = await (await job(t, ref, release)).step('download');

    assert.equal(installed, 'true');
    assert.equal(launcherIn(home), 'the launcher');
  }
});

test('another revision, or a tag without a release, is left to the build', async (t) => {
  for (const [ref, files] of [
    ['main', release],
    ['1'.repeat(40), release],
    ['v1.2.3', {}],
  ]) {
    const { status, installed } = await (await job(t, ref, files)).step('download');

    assert.deepEqual([status, installed], [0, 'false'], ref);
  }
});

test('an archive without its checksum is refused', async (t) => {
  for (const fault of [{ [ARCHIVE]: content.subarray(0, -1) }, { SHA256SUMS: undefined }]) {
    const run = await (await job(t, 'v1.2.3', { ...release, ...fault })).step('download');

    assert.deepEqual([run.status, run.installed], [2, undefined]);
    assert.match(run.stderr, /does not have the checksum/);
  }
});

test('the cache key follows the sources, and not what a build leaves', async (t) => {
  const { root, step } = await job(t, 'main', {});
  const key = async () => (await step('download'))['cache-key'];
  write(path.join(root, 'cli/Main.java'), 'one');
  const first = await key();

  write(path.join(root, 'cli/target/Main.class'), 'built');
  assert.equal(await key(), first);
  write(path.join(root, 'cli/Main.java'), 'two');
  assert.notEqual(await key(), first);
});

test("a build uses the runner's JDK 25, and serves the rest of the job", async (t) => {
  const { root, step } = await job(t, 'main', {});
  write(
    path.join(root, 'distribution/package-portable'),
    `#!/bin/sh\n[ "$JAVA_HOME" = jdk25 ] && echo '${folder}/${ARCHIVE}'`,
  );
  write(path.join(root, 'distribution/package-platform'), '#!/bin/sh\ncp "$1" "$2"');
  const { home } = await step('download');

  assert.equal((await step('build', { CUKECHECK_HOME: home })).status, 2);
  await step('build', { CUKECHECK_HOME: home, JAVA_HOME: 'jdk17', JAVA_HOME_25_X64: 'jdk25' });
  assert.equal(launcherIn(home), 'the launcher');
  assert.equal((await step('download')).installed, 'true');
});
