// Installs this platform's packages from dist/ into new projects, and uses them as a team would.

const assert = require('node:assert/strict');
const { spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, describe, test } = require('node:test');
const { platform } = require('../../npm/command.js');

const isWindows = process.platform === 'win32';
const checkout = path.join(__dirname, '../../../..');
const dist = path.join(checkout, 'dist');
const work = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'cukecheck ')));
after(() => fs.rmSync(work, { recursive: true, maxRetries: 5 }));

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/JAVA/.test(name)));
env.CUKECHECK_CACHE = path.join(work, 'cache');

const built = (pattern) =>
  path.join(
    dist,
    fs.readdirSync(dist).find((name) => name.match(pattern)) ?? assert.fail(`no ${pattern}`),
  );

function run([program, ...args], options) {
  return spawnSync(program, args, { env, encoding: 'utf8', ...options });
}

function succeed(words, cwd) {
  const result = run(words, { cwd });
  assert.equal(result.status, 0, `${words.join(' ')}: ${result.error ?? result.stderr}`);
  return result.stdout;
}

// On Windows these commands are batch files.
const batch = (name) => (isWindows ? ['cmd', '/c', name] : [name]);

function newProject(example) {
  const project = fs.mkdtempSync(path.join(work, 'project '));
  fs.cpSync(path.join(checkout, 'examples', example), project, {
    recursive: true,
    filter: (file) => !/^(node_modules|reports|package\.json)$/.test(path.basename(file)),
  });
  return project;
}

const npm = (project, ...args) =>
  succeed([...batch('npm'), ...args, '--offline', `--cache=${path.join(work, 'npm')}`], project);

function installWithNpm(project, ...files) {
  fs.writeFileSync(path.join(project, 'package.json'), '{}');
  npm(project, 'install', '--save-dev', ...files);
  return isWindows
    ? [process.execPath, path.join(project, 'node_modules/cukecheck/bin/cukecheck.js')]
    : [path.join(project, 'node_modules/.bin/cukecheck')];
}

const thinPackage = () => built(/^cukecheck-\d.*\.tgz$/);

/** Each way installs into a project, and returns the words that start cukecheck. */
const ways = {
  npm: {
    example: 'cafe',
    install(project) {
      const command = installWithNpm(project, thinPackage(), built(`${platform}.*\\.tgz$`));
      // This fails if the lock file lacks a package.
      npm(project, 'ci', '--dry-run');
      return command;
    },
  },
  pip: {
    example: 'garden',
    install(project) {
      succeed([isWindows ? 'python' : 'python3', '-m', 'venv', 'venv'], project);
      const programs = path.join(project, 'venv', isWindows ? 'Scripts' : 'bin');
      succeed([path.join(programs, 'pip'), 'install', '--no-index', built(/\.whl$/)]);
      return [path.join(programs, 'cukecheck')];
    },
  },
  archive: {
    example: 'library',
    install(project) {
      const folder = fs.mkdtempSync(path.join(project, 'tools '));
      const archive = built(`${platform}\\.(zip|tar\\.gz)$`);
      succeed(isWindows ? ['unzip', '-q', archive] : ['tar', '-xzf', archive], folder);
      return batch(path.join(folder, fs.readdirSync(folder)[0], 'cukecheck'));
    },
  },
};

function initializeRequest() {
  const body = '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}';
  return `Content-Length: ${body.length}\r\n\r\n${body}`;
}

for (const [name, way] of Object.entries(ways)) {
  describe(name, () => {
    let project;
    let command;
    const cukecheck = (args, options) => run([...command, ...args], { cwd: project, ...options });
    before(() => {
      project = newProject(way.example);
      command = way.install(project);
    });

    test('passes a clean suite, and fails an undefined step', () => {
      const clean = cukecheck(['analyze', '--fail-on-incomplete']);
      assert.equal(clean.status, 0, clean.stdout + clean.stderr);

      const feature = fs
        .readdirSync(project, { recursive: true })
        .find((file) => /^(features|src).*\.feature$/.test(file));
      fs.appendFileSync(path.join(project, feature), '\nScenario: More\nGiven nobody wrote this\n');
      const broken = cukecheck(['analyze']);
      assert.equal(broken.status, 1, broken.stdout + broken.stderr);
      assert.match(broken.stdout, /`nobody wrote this` matches no/);
    });

    test('runs on its own Java, with the start-up cache that it came with', () => {
      const options = '-XshowSettings:properties -XX:AOTMode=on';
      const { status, stderr } = cukecheck(['--version'], {
        env: { ...env, CUKECHECK_JAVA_OPTS: options },
      });

      assert.equal(status, 0, stderr);
      assert.ok(stderr.includes(`java.home = ${work}`), stderr);
      assert.doesNotMatch(fs.readdirSync(env.CUKECHECK_CACHE).join('\n'), /\.aot$/m);
    });

    // A batch file gets what cmd.exe makes of them.
    test('passes on arguments', { skip: isWindows && name === 'archive' }, () => {
      const words = ['a  b', '', '"quoted" \\', '*', '%PATH% $HOME ^&|,+', 'żółw 🐢'];
      const { status, stdout, stderr } = cukecheck(['--version-of', ...words]);

      assert.deepEqual([status, stdout], [2, '']);
      assert.ok(stderr.includes(words.map((word) => `'${word}'`).join(', ')), stderr);
    });

    test('passes on the standard streams, and ends by a signal', async () => {
      const server = spawn(command[0], [...command.slice(1), 'lsp'], { env });
      const closed = once(server, 'close');
      server.stdin.write(initializeRequest());
      assert.match(String(await once(server.stdout, 'data')), /^Content-Length/);

      if (isWindows) server.stdin.end();
      else server.kill('SIGTERM');
      // The streams close only when Java has ended too.
      const [status] = await closed;
      if (!isWindows) assert.equal(status, 128 + os.constants.signals.SIGTERM);
    });
  });
}

test('the npm command names the package that it lacks', () => {
  const { status, stderr } = run(installWithNpm(newProject('cafe'), thinPackage()));

  assert.equal(status, 2);
  assert.match(stderr, new RegExp(`^cukecheck: error: the package @cukecheck/${platform}, `));
});
