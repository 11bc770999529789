const path = require('node:path');

const SYSTEM_NAMES = { darwin: 'macos', win32: 'windows' };

/** This machine as the packages name it, such as linux-x64. */
exports.platform = `${SYSTEM_NAMES[process.platform] ?? process.platform}-${process.arch}`;

/** The program and arguments that run the cukecheck which is installed in the folder `home`. */
exports.command = (home, args) => {
  if (process.platform !== 'win32') return ['/bin/sh', path.join(home, 'cukecheck'), ...args];

  // cmd.exe would rewrite the arguments, and so would java.exe unless they are encoded.
  return [
    path.join(home, 'runtime', 'bin', 'java.exe'),
    '-Xlog:disable',
    ...(args.length > 0 ? [`-Dcukecheck.arguments=${args.map(encodeURIComponent)}`] : []),
    '-cp',
    path.join(home, 'lib', 'cukecheck.jar'),
    'dev.cukecheck.cli.launcher.Launcher',
  ];
};
