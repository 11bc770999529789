// Times analyze through each of the packages that scripts/package has left in dist/.
const { execFileSync } = require('node:child_process');
const { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { pom } = require('./languages.js');
const { SIZES } = require('./suites.js');
const { cost, count, head, row } = require('./table.js');

/** Installs the packages, and gives the command of each. */
function install(bench, dist) {
  const built = (pattern) =>
    readdirSync(dist)
      .filter((name) => pattern.test(name))
      .map((name) => join(dist, name));
  const [archive, wheel] = ['archive', 'wheel'].map((name) => join(bench.work, name));
  mkdirSync(archive);
  execFileSync('tar', ['-xzf', ...built(/64\.tar\.gz$/), '-C', archive, '--strip-components=1']);
  bench.install(...built(/\.tgz$/));
  execFileSync('python3', ['-m', 'venv', wheel]);
  execFileSync(join(wheel, 'bin/pip'), ['install', '--quiet', '--no-index', ...built(/\.whl$/)]);
  return {
    'a checkout': bench.launcher,
    'the archive': join(archive, 'cukecheck'),
    'the npm package': join(bench.modules, '.bin/cukecheck'),
    'the wheel': join(wheel, 'bin/cukecheck'),
  };
}

/** A Java suite whose build can find the plugin. */
function mavenProject(bench, dist, size) {
  const folder = join(bench.work, `maven-${size}`);
  cpSync(bench.suite(size, 'Java'), folder, { recursive: true });
  const repository = `<id>built</id><url>${pathToFileURL(join(dist, 'maven'))}</url>`;
  const repositories = `
  <repositories><repository>${repository}</repository></repositories>
  <pluginRepositories><pluginRepository>${repository}</pluginRepository></pluginRepositories>`;
  writeFileSync(join(folder, 'pom.xml'), pom('museum', repositories));
  return folder;
}

function installed(bench) {
  const dist = join(bench.project, 'dist');
  if (!existsSync(dist)) return console.log('Left out: run scripts/package first.');
  const version = String(execFileSync(bench.launcher, ['--version'])).match(/\d\S+/)[0];
  // A repository of its own holds no earlier build of the same version.
  const maven = ['mvn', '--quiet', `-Dmaven.repo.local=${join(bench.work, 'repository')}`];
  const commands = [
    ...Object.entries(install(bench, dist)).map(([way, command]) => [way, [command, 'analyze']]),
    ['the Maven plugin', [...maven, `dev.cukecheck:cukecheck-maven-plugin:${version}:analyze`]],
    ['Maven by itself, with `mvn validate`', [...maven, 'validate']],
  ];
  const projects = SIZES.map((size) => mavenProject(bench, dist, size));
  const env = { XDG_CACHE_HOME: join(bench.work, 'cache') };

  head('`analyze` on Java, through', ...SIZES.map((size) => `${count(size)} definitions`));
  for (const [way, command] of commands) {
    const jobs = projects.map((cwd) => ({ command, cwd, env, worstExit: 0 }));
    // The first run downloads and unpacks.
    bench.time({ ...jobs[0], rounds: 1 });
    row(way, ...bench.time(...jobs).map(cost));
  }
}

module.exports = { installed };
