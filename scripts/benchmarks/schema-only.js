// What validate is timed against: each line of a stream checked with ajv, and nothing else.
const { createReadStream, readFileSync } = require('node:fs');
const { createInterface } = require('node:readline');
const Ajv = require('ajv/dist/2020');

const [schema, stream] = process.argv.slice(2);
const fits = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(schema, 'utf8')));

createInterface({ input: createReadStream(stream) }).on('line', (line) => {
  if (!fits(JSON.parse(line))) {
    console.error(fits.errors);
    process.exit(2);
  }
});
