// The GitHub Action's first steps: `download` installs a release, and `build` does without one.

const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { platform } = require('../distribution/src/npm/command.js');
const { CannotCheck, runStep, setOutput } = require('./step.js');

const NOT_SOURCES = ['.git', 'dist', 'node_modules', 'reports', 'target'];
const DOWNLOAD_TIMEOUT_MS = 300_000;

const root = process.env.GITHUB_ACTION_PATH;
const version = fs.readFileSync(path.join(root, 'pom.xml'), 'utf8').match(/<version>(.+?)</)[1];
const isWindows = process.platform === 'win32';
const archive = `cukecheck-${version}-${platform}.${isWindows ? 'zip' : 'tar.gz'}`;
const newFolder = () => fs.mkdtempSync(path.join(process.env.RUNNER_TEMP, 'cukecheck-'));

function run(program, args, options) {
  const result = spawnSync(program, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    ...options,
  });
  if (result.status !== 0) throw new CannotCheck(result.error?.message ?? `${program} failed`);
  return result.stdout.trim();
}

/** Unpacks the archive in that folder. The home appears only once it is whole. */
function unpack(folder, home) {
  run(isWindows ? 'unzip' : 'tar', [isWindows ? '-q' : '-xzf', archive], { cwd: folder });
  fs.rmSync(home, { recursive: true, force: true });
  fs.renameSync(path.join(folder, `cukecheck-${version}`), home);
}

function addSources(hash, folder) {
  for (const name of fs.readdirSync(path.join(root, folder)).sort()) {
    if (NOT_SOURCES.includes(name)) continue;
    const file = path.join(root, folder, name);
    const entry = fs.lstatSync(file);
    hash.update(`${folder}/${name}\0`);
    if (entry.isDirectory()) addSources(hash, `${folder}/${name}`);
    else if (entry.isFile()) hash.update(fs.readFileSync(file));
  }
  return hash;
}

/** A file of this version's release, or nothing if it cannot be had. */
async function releaseFile(repository, name) {
  const url = `${process.env.GITHUB_SERVER_URL}/${repository}/releases/download/v${version}/${name}`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (response.ok) return Buffer.from(await response.arrayBuffer());
    console.log(`cukecheck: ${url}: status ${response.status}`);
  } catch (error) {
    console.log(`cukecheck: ${url}: ${error.cause?.message ?? error.message}`);
  }
}

/** This platform's archive, if `uses:` names a release by its tag or its commit. */
async function releasedArchive() {
  // Inside another composite action, github.action_ref is that one's. The path is always ours.
  const [, repository, ref] =
    root.replaceAll('\\', '/').match(/\/_actions\/([^/]+\/[^/]+)\/(.+?)\/?$/) ?? [];
  const text = async (name) => String((await releaseFile(repository, name)) ?? '').trim();
  const isRelease =
    ref === `v${version}` || (/^[0-9a-f]{40}$/.test(ref) && ref === (await text('COMMIT')));
  const content = isRelease && (await releaseFile(repository, archive));
  if (!content) return;

  const line = `${createHash('sha256').update(content).digest('hex')}  ${archive}`;
  if (!(await text('SHA256SUMS')).split('\n').includes(line)) {
    throw new CannotCheck(`${archive} does not have the checksum in the release's SHA256SUMS`);
  }
  return content;
}

async function download() {
  // A build may depend on the C library of the runner's image.
  const sources = addSources(createHash('sha256').update(process.env.ImageOS ?? ''), '.');
  const key = `cukecheck-${platform}-${sources.digest('hex').slice(0, 20)}`;
  const home = path.join(process.env.RUNNER_TEMP, key);
  const content = !fs.existsSync(home) && (await releasedArchive());
  if (content) {
    const folder = newFolder();
    fs.writeFileSync(path.join(folder, archive), content);
    unpack(folder, home);
  }
  setOutput('installed', fs.existsSync(home));
  setOutput('home', home);
  setOutput('cache-key', key);
}

function build() {
  // The parser for Windows is cross-compiled, on another system.
  if (isWindows) {
    throw new CannotCheck('on Windows, `uses:` must name a release that can be downloaded');
  }
  // GitHub's runners keep JDK 25 beside their default one, which later steps go on using.
  const env = { ...process.env };
  env.JAVA_HOME = env.JAVA_HOME_25_X64 ?? env.JAVA_HOME_25_arm64 ?? env.JAVA_HOME ?? '';
  const folder = newFolder();
  const portable = run('bash', ['distribution/package-portable'], { env, cwd: root });
  run('bash', ['distribution/package-platform', portable, folder], { env, cwd: root });
  unpack(folder, process.env.CUKECHECK_HOME);
}

runStep({ download, build }[process.argv[2]]);
