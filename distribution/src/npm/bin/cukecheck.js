#!/usr/bin/env node
// Runs the cukecheck in this platform's package.

const path = require('node:path');
const { command, platform } = require('../command.js');

const CANNOT_CHECK = 2;
const isWindows = process.platform === 'win32';

function fail(message) {
  console.error(`cukecheck: error: ${message}`);
  process.exit(CANNOT_CHECK);
}

function findHome() {
  const name = `@cukecheck/${platform}`;
  try {
    return path.dirname(require.resolve(`${name}/package.json`));
  } catch {
    const { version } = require('../package.json');
    return fail(
      `the package ${name}, which holds cukecheck for this platform, is not installed. ` +
        `Install cukecheck-${platform}-${version}.tgz too, and do not omit optional dependencies. ` +
        'There are packages for Linux with glibc and macOS on x64 and arm64, and Windows on x64.',
    );
  }
}

function runAsChild([program, ...args]) {
  // Windows gives Ctrl+C to the child itself, and a signal sent from here would kill it outright.
  const signals = isWindows ? ['SIGINT', 'SIGBREAK'] : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
  for (const signal of signals) process.on(signal, () => isWindows || child.kill(signal));

  const child = require('node:child_process').spawn(program, args, { stdio: 'inherit' });
  child.on('error', (error) => fail(`cannot start ${program}: ${error.message}`));
  child.on('exit', (code, signal) => {
    process.exitCode = code ?? CANNOT_CHECK;
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

const words = command(findHome(), process.argv.slice(2));
// From Node 22.15, this process can become cukecheck.
if (process.execve && !isWindows) process.execve(words[0], words, process.env);
else runAsChild(words);
