// What the parts of a run share: its options, a folder to work in, and the suites made there.
const { execFileSync } = require('node:child_process');
const { existsSync, mkdtempSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join, resolve } = require('node:path');
const { inTurns } = require('./measure.js');
const { writeSuite } = require('./suites.js');

class Bench {
  project = resolve(__dirname, '../..');
  work = mkdtempSync(join(tmpdir(), 'cukecheck-benchmark-'));
  modules = join(this.work, 'node_modules');

  constructor(options) {
    this.options = options;
    this.launcher = options.launcher ?? join(this.project, 'cukecheck');
    this.realSuites = options.suite.map((suite) => {
      const [name, folder, ...flags] = suite.split(/[= ]/);
      return { name, folder: resolve(folder), flags };
    });
  }

  /** The job of running cukecheck. */
  job(...words) {
    return { command: [this.launcher, ...words] };
  }

  time(...jobs) {
    return inTurns(jobs, Number(this.options.rounds), join(this.work, 'usage'));
  }

  install(...packages) {
    execFileSync('npm', [
      'install',
      '--prefix',
      this.work,
      '--silent',
      '--ignore-scripts',
      ...packages,
    ]);
  }

  /** The folder of a generated suite, which is written on first use. */
  suite(size, language = 'JavaScript') {
    const folder = join(this.work, `${language}-${size}`);
    const generator = language === 'JavaScript' && this.options['make-suite'];
    if (existsSync(folder)) return folder;
    if (generator) execFileSync(generator, [folder, size]);
    else writeSuite(folder, language, size);
    return folder;
  }
}

module.exports = { Bench };
