// For the tests: reads what a step wrote to GITHUB_OUTPUT, as a runner would.

const fs = require('node:fs');

exports.readOutputs = (file) => {
  const written = fs.readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  return Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
};
