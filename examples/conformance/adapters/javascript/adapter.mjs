// Answers cukecheck's fixture suites with the official JavaScript libraries.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import {
  CucumberExpression,
  ParameterTypeRegistry,
  RegularExpression,
} from '@cucumber/cucumber-expressions';
import Parser from '@cucumber/cucumber-expressions/dist/CucumberExpressionParser.js';
import Tokenizer from '@cucumber/cucumber-expressions/dist/CucumberExpressionTokenizer.js';
import { generateMessages } from '@cucumber/gherkin';
import { parse as parseTags } from '@cucumber/tag-expressions';

const types = new ParameterTypeRegistry();

const operations = {
  'parse-gherkin': ({ source }) => ({
    envelopes: generateMessages(source.data, source.uri, source.mediaType, {
      includeGherkinDocument: true,
      includePickles: true,
      newId: randomUUID,
    }),
  }),
  match: ({ expression, text }) => match(new CucumberExpression(expression, types), text),
  'match-regex': ({ expression, text }) =>
    match(new RegularExpression(new RegExp(expression), types), text),
  tokenize: ({ expression }) => ({ tokens: new Tokenizer().tokenize(expression) }),
  'parse-expression': ({ expression }) => ({ ast: new Parser().parse(expression) }),
  'to-regex': ({ expression }) => ({
    regex: new CucumberExpression(expression, types).regexp.source,
  }),
  'format-tags': ({ expression }) => ({ formatted: parseTags(expression).toString() }),
  'evaluate-tags': ({ expression, tags }) => ({ matches: parseTags(expression).evaluate(tags) }),
};

function match(expression, text) {
  const values = expression.match(text)?.map((argument) => argument.getValue(null));
  return {
    arguments: values?.map((value) => (typeof value === 'bigint' ? `${value}` : value)) ?? null,
  };
}

function answer(request) {
  const operation = operations[request.operation];
  try {
    return operation ? { result: operation(request) } : { unsupported: request.operation };
  } catch (error) {
    return { error: { message: error.message } };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...answer(request) }));
}
