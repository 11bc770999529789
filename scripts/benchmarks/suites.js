// Writes suites of any size: a plain one in each language, and shapes that have been slow.
const { mkdirSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { LANGUAGES, javaScriptSteps, javaSteps, pom } = require('./languages.js');

const WORDS = [
  'curator guide visitor restorer porter lender registrar',
  'borrows labels insures cleans moves weighs frames sketches loans stores values',
  'bronze marble painted woven carved gilded glazed etched broken signed framed rare ancient',
  'vase mask coin statue map helmet mosaic scroll lamp brooch fossil clock tapestry urn flute globe seal',
  'vault foyer attic gallery cloister annex library rotunda workshop cellar garden',
].map((list) => list.split(' '));

/** A small and a large suite, in definitions. */
const SIZES = [50, 2000];

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const chunks = (all, size) =>
  range(Math.ceil(all.length / size), (index) => all.slice(index * size, (index + 1) * size));

/** The definition of that number. The step of 7,919 is prime, so no two of 187,187 are equal. */
function definition(number) {
  let rest = number * 7919;
  const [who, does, kind, item, room] = WORDS.map((list) => {
    const word = list[rest % list.length];
    rest = Math.floor(rest / list.length);
    return word;
  });
  const text = `the ${who} ${does} a ${kind} ${item} from the ${room} on day`;
  return {
    text,
    pattern: `${text} {int}`,
    regex: number % 5 === 4 ? `^${text} (\\d+)$` : undefined,
    calls: [
      [room, who],
      [item, kind],
      [does, 'today'],
    ],
  };
}

const definitions = (count, first = 0) => range(count, (index) => definition(first + index));

/** Steps that use each definition this often. */
const uses = (all, times) =>
  range(all.length * times, (index) => `${all[index % all.length].text} ${index % 365}`);

const feature = (steps) =>
  `Feature: Collections\n${chunks(steps, 5)
    .map((some, index) => `\n  Scenario: Case ${index}\n    Given ${some.join('\n    And ')}\n`)
    .join('')}`;

/** The files of a suite, as pairs of path and text. */
function suite(language, all, steps = uses(all, 10)) {
  const { features, project, steps: stepFile } = LANGUAGES[language];
  const groups = chunks(all, 25);
  const names = groups.map((_, index) => `Steps${index}`);
  return [
    ...Object.entries(project(names)),
    ...groups.map((some, index) => stepFile(names[index], some)),
    ...chunks(steps, 100).map((some, index) => [`${features}/f${index}.feature`, feature(some)]),
  ];
}

const changed = (size, change) =>
  definitions(size).map((one, index) => ({ ...one, ...change(one, index) }));

const runnerClass = (name, features, glue) => `import io.cucumber.junit.*;

@org.junit.runner.RunWith(Cucumber.class)
@CucumberOptions(features = "${features}", glue = "${glue}")
public class ${name} {}\n`;

/** Each shape has its smaller size, and makes the files for any size. */
const SHAPES = {
  'undefined steps': [
    300,
    (size) => suite('JavaScript', definitions(size), uses(definitions(5 * size), 1)),
  ],
  'one handler': [
    400,
    (size) =>
      suite(
        'JavaScript',
        changed(size, () => ({ calls: [['open', 'door']] })),
      ),
  ],
  'one pattern': [
    200,
    (size) => {
      const { text, pattern } = definition(0);
      const all = changed(size, () => ({ text, pattern, regex: undefined }));
      return suite('JavaScript', all, uses(all, 1));
    },
  ],
  wildcards: [
    300,
    (size) =>
      suite(
        'JavaScript',
        changed(size, ({ text }) => ({
          regex: `^.* ${text.slice(4).replace(' a ', ' .* ')} (.*)$`,
        })),
      ),
  ],
  'patterns known in part': [
    300,
    (size) =>
      suite(
        'JavaScript',
        changed(
          size,
          (one, index) => index % 5 === 0 && { source: `'${one.pattern}' + process.env.WING` },
        ),
      ),
  ],
  'nested steps': [
    300,
    (size) =>
      suite(
        'Ruby',
        changed(size, (_, index) => index % 3 === 1 && { nested: definition(index - 1).text }),
      ),
  ],
  'rows of an outline': [
    2000,
    (size) => {
      const all = definitions(10);
      const outline = feature(all.map(({ text }) => `${text} <day>`).slice(0, 5));
      const rows = range(size, (day) => `      | ${day} |\n`).join('');
      const text = `${outline.replace('Scenario', 'Scenario Outline')}    Examples:\n      | day |\n${rows}`;
      return [...suite('JavaScript', all), ['features/outline.feature', text]];
    },
  ],
  'files that hold no step': [
    2000,
    (size) => [
      ...suite('JavaScript', definitions(200)),
      ...range(size, (index) => [
        `src/part${index % 50}/file${index}.js`,
        range(40, (line) => `export const add${line} = (to) => to + ${index};\n`).join(''),
      ]),
    ],
  ],
  'Cypress features with steps of their own': [
    100,
    (size) => {
      const runner = '@badeball/cypress-cucumber-preprocessor';
      const shared = definitions(size);
      return [
        ['package.json', JSON.stringify({ devDependencies: { [runner]: '22.0.0' } })],
        ['cypress.config.js', "module.exports = { e2e: { specPattern: '**/*.feature' } };\n"],
        ...chunks(shared, 25).map((some, index) => [
          `cypress/support/step_definitions/shared${index}.js`,
          javaScriptSteps(some, runner),
        ]),
        ...chunks(definitions(5 * size, size), 5).flatMap((own, index) => [
          [`cypress/e2e/f${index}.js`, javaScriptSteps(own, runner)],
          [`cypress/e2e/f${index}.feature`, feature(uses([...own, shared[index]], 3))],
        ]),
      ];
    },
  ],
  'runner classes': [
    40,
    (size) => {
      const all = definitions(10 * size);
      return [
        ...suite('Java', all, []),
        ...chunks(all, 10).flatMap((some, index) => [
          [`f${index}.feature`, feature(uses(some, 3))],
          [
            `src/test/java/Run${index}Test.java`,
            runnerClass(`Run${index}Test`, `f${index}.feature`, 'museum'),
          ],
        ]),
      ];
    },
  ],
  'Maven modules': [
    20,
    (size) => [
      [
        'pom.xml',
        pom(
          'museum',
          `<modules>${range(size, (index) => `<module>m${index}</module>`).join('')}</modules>`,
        ),
      ],
      ...chunks(definitions(20 * size), 20).flatMap((some, index) => [
        [`m${index}/pom.xml`, pom(`m${index}`)],
        [`m${index}/src/test/java/m${index}/Steps.java`, javaSteps(some, 'Steps', `m${index}`)],
        [
          `m${index}/src/test/java/RunTest.java`,
          runnerClass('RunTest', 'src/test/resources', `m${index}`),
        ],
        [`m${index}/src/test/resources/f.feature`, feature(uses(some, 3))],
      ]),
    ],
  ],
};

function write(folder, files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A plain suite: ten steps for each definition, but for one in fifty, which is unused. */
function writeSuite(folder, language, size) {
  const all = definitions(size);
  write(
    folder,
    suite(
      language,
      all,
      uses(
        all.filter((_, index) => index % 50 > 0),
        10,
      ),
    ),
  );
}

const writeShape = (folder, shape, size) => write(folder, SHAPES[shape][1](size));

module.exports = { SHAPES, SIZES, writeShape, writeSuite };
