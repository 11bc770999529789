// Writes large, valid streams by repeating the kit's references within one run.
const { closeSync, openSync, readFileSync, readdirSync, writeSync } = require('node:fs');
const { join } = require('node:path');

const ID_KEY = /^(id|.*Ids?)$/;
const OF_THE_RUN = ['meta', 'testRunStarted', 'testRunFinished'];
const RUN = { id: 'run', timestamp: { seconds: 0, nanos: 0 } };

function references(kit) {
  return readdirSync(kit, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => readFileSync(join(kit, entry.name, `${entry.name}.ndjson`), 'utf8'))
    .map((text) =>
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    );
}

/** The sample's envelopes as lines, with ids and uris that no other copy has. */
function copy(envelopes, prefix, attachmentBody) {
  const rename = (key, value) => {
    if (key === 'testRunStartedId') return RUN.id;
    if (key === 'uri') return `${prefix}/${value}`;
    if (key === 'attachment' && attachmentBody) {
      return { ...value, body: attachmentBody, contentEncoding: 'BASE64' };
    }
    if (!ID_KEY.test(key)) return value;
    return Array.isArray(value) ? value.map((id) => `${prefix}-${id}`) : `${prefix}-${value}`;
  };
  return envelopes
    .filter((envelope) => !OF_THE_RUN.some((type) => type in envelope))
    .map((envelope) => `${JSON.stringify(envelope, rename)}\n`);
}

/** With `attachmentBytes`, every attachment is that large; without, they are as in the kit. */
function writeStream(file, kit, bytes, attachmentBytes = 0) {
  // Run hooks in the middle of a run would be findings.
  const samples = references(kit).filter((all) => !all.some((one) => one.testRunHookStarted));
  const body = Buffer.alloc(attachmentBytes, 'screenshot').toString('base64');
  const out = openSync(file, 'w');
  const put = (envelope) => writeSync(out, `${JSON.stringify(envelope)}\n`);
  let written = put(samples[0][0]) + put({ testRunStarted: RUN });
  for (let count = 0; written < bytes; count++) {
    written += writeSync(out, copy(samples[count % samples.length], count, body).join(''));
  }
  put({ testRunFinished: { testRunStartedId: RUN.id, timestamp: RUN.timestamp, success: false } });
  closeSync(out);
}

module.exports = { writeStream };
