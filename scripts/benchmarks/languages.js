// How each language spells a project and a file of step definitions.
// A definition is { pattern, regex, calls }: its pattern ends in one number, and its handler makes
// a chain of calls, each given as [method, argument].

const chain = ({ calls }, spell = (name) => name) =>
  calls.map(([method, argument]) => `.${spell(method)}("${argument}")`).join('');
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const quoted = ({ pattern, regex }) => JSON.stringify(regex ?? pattern);
const lines = (definitions, spell) => `${definitions.map(spell).join('\n')}\n`;

function pom(name, more = '') {
  return `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>museum</groupId><artifactId>${name}</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>io.cucumber</groupId><artifactId>cucumber-java</artifactId><version>7.30.0</version>
  </dependency></dependencies>${more}
</project>\n`;
}

const javaScriptSteps = (definitions, from = '@cucumber/cucumber') =>
  `const { Given } = require('${from}');\n${lines(
    definitions,
    (one) => `
Given(${one.source ?? (one.regex ? `/${one.regex}/` : quoted(one))}, async function (count) {
  const result = await this.desk${chain(one)};
  this.total += result.size * count;
});`,
  )}`;

const javaSteps = (definitions, name, folder = 'museum') =>
  `package ${folder};\n\nimport io.cucumber.java.en.Given;\n\npublic class ${name} {\n${lines(
    definitions,
    (one, index) => `  @Given(${quoted(one)})
  public void step${index}(int count) {
    Desk.total += Desk.open()${chain(one)}.size() * count;
  }\n`,
  )}}\n`;

/** Each gives the folder of the features, the project's other files, and a step file's path and text. */
const LANGUAGES = {
  JavaScript: {
    features: 'features',
    project: () => ({ 'package.json': '{"devDependencies":{"@cucumber/cucumber":"12.9.0"}}\n' }),
    steps: (name, definitions) => [`features/steps/${name}.js`, javaScriptSteps(definitions)],
  },
  Ruby: {
    features: 'features',
    project: () => ({ 'features/support/env.rb': 'Before { @total = 0 }\n' }),
    steps: (name, definitions) => [
      `features/step_definitions/${name}.rb`,
      lines(
        definitions,
        (one) => `Given(${one.regex ? `/${one.regex}/` : quoted(one)}) do |count|
  ${one.nested ? `step "${one.nested} #{count}"` : `@total += desk${chain(one)}.size * count`}
end\n`,
      ),
    ],
  },
  Java: {
    features: 'src/test/resources/museum',
    project: () => ({ 'pom.xml': pom('museum') }),
    steps: (name, definitions) => [
      `src/test/java/museum/${name}.java`,
      javaSteps(definitions, name),
    ],
  },
  Kotlin: {
    features: 'src/test/resources/museum',
    project: () => ({ 'pom.xml': pom('museum') }),
    steps: (name, definitions) => [
      `src/test/kotlin/museum/${name}.kt`,
      `package museum\n\nimport io.cucumber.java.en.Given\n\nclass ${name} {\n${lines(
        definitions,
        (one, index) => `    @Given(${quoted(one).replace('$', '\\$')})
    fun step${index}(count: Int) {
        Desk.total += Desk.open()${chain(one)}.size * count
    }\n`,
      )}}\n`,
    ],
  },
  Python: {
    features: 'features',
    project: () => ({ 'requirements.txt': 'behave==1.3.3\n' }),
    steps: (name, definitions) => [
      `features/steps/${name}.py`,
      `from behave import given\n${lines(
        definitions,
        (one, index) => `\n@given("${one.pattern.replace('{int}', '{count:d}')}")
def step_${index}(context, count):
    context.total += len(context.desk${chain(one)}) * count\n`,
      )}`,
    ],
  },
  'C#': {
    features: 'Features',
    project: () => ({
      'Museum.csproj': `<Project Sdk="Microsoft.NET.Sdk">
  <ItemGroup><PackageReference Include="Reqnroll.NUnit" Version="3.3.3" /></ItemGroup>
</Project>\n`,
    }),
    steps: (name, definitions) => [
      `Steps/${name}.cs`,
      `using Reqnroll;\n\n[Binding]\npublic class ${name}\n{\n${lines(
        definitions,
        (one, index) => `    [Given(${quoted(one)})]
    public void Step${index}(int count)
    {
        Desk.Total += Desk.Open()${chain(one, capital)}.Count * count;
    }\n`,
      )}}\n`,
    ],
  },
  Go: {
    features: 'features',
    project: (names) => ({
      'go.mod': 'module museum\n\ngo 1.24\n\nrequire github.com/cucumber/godog v0.16.0\n',
      'museum_test.go': `package museum

import (
\t"testing"

\t"github.com/cucumber/godog"
)

func TestFeatures(t *testing.T) {
\tgodog.TestSuite{ScenarioInitializer: register}.Run()
}

func register(ctx *godog.ScenarioContext) {
${lines(names, (name) => `\tregister${name}(ctx)`)}}\n`,
    }),
    steps: (name, definitions) => [
      `${name}_test.go`,
      `package museum\n\nimport "github.com/cucumber/godog"

func register${name}(ctx *godog.ScenarioContext) {\n${lines(
        definitions,
        (one) => `\tctx.Given(\`^${one.pattern.replace('{int}', '(\\d+)')}$\`, func(count int) {
\t\ttotal += len(desk${chain(one, capital)}) * count
\t})`,
      )}}\n`,
    ],
  },
};

module.exports = { LANGUAGES, javaScriptSteps, javaSteps, pom };
