// What the steps of the GitHub Action share.

const { randomUUID } = require('node:crypto');
const fs = require('node:fs');

const CANNOT_CHECK = 2;

class CannotCheck extends Error {}

function setOutput(name, value) {
  const end = randomUUID();
  fs.appendFileSync(process.env.GITHUB_OUTPUT, `${name}<<${end}\n${value}\n${end}\n`);
}

/** Runs a step, which may return its exit code. */
async function runStep(step) {
  try {
    process.exitCode = await step();
  } catch (error) {
    console.error(error instanceof CannotCheck ? `cukecheck: error: ${error.message}` : error);
    process.exitCode = CANNOT_CHECK;
  }
}

module.exports = { CANNOT_CHECK, CannotCheck, runStep, setOutput };
