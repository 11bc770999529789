import { readFileSync } from 'node:fs';
import { After, AfterAll, Before, BeforeAll, defineStep as step } from '@cucumber/cucumber';
import { fail, passing } from './bodies.js';

const RAINBOW = [31, 91, 33, 32, 34, 95, 35]
  .map((colour, i) => `\x1b[${colour}m${'rainbow'[i]}\x1b[0m`)
  .join('');

/** The working directory is the sample's folder. */
const attachingFile = (file, options) =>
  function () {
    this.attach(readFileSync(file), options);
  };

const attachingText = (text) =>
  function () {
    this.attach(text, 'text/plain');
  };

export default {
  attachments() {
    step('the string {string} is attached as {string}', function (body, type) {
      this.attach(body, type);
    });
    step('the string {string} is attached as {string} before a failure', function (body, type) {
      this.attach(body, type);
      fail();
    });
    step('the following string is attached as {string}:', function (type, body) {
      this.attach(body, type);
    });
    step('the string {string} is logged', function (line) {
      this.log(line);
    });
    step('text with ANSI escapes is logged', function () {
      this.log(`This displays a ${RAINBOW}`);
    });
    step('an array with {int} bytes is attached as {string}', function (length, type) {
      this.attach(
        Buffer.alloc(length).map((_, i) => i),
        type,
      );
    });
    step('a link to {string} is attached', function (address) {
      this.link(address);
    });
    step(
      'a PDF document is attached and renamed',
      attachingFile('document.pdf', { mediaType: 'application/pdf', fileName: 'renamed.pdf' }),
    );
  },
  'examples-tables-attachment'() {
    step('a JPEG image is attached', attachingFile('cucumber.jpeg', 'image/jpeg'));
    step('a PNG image is attached', attachingFile('cucumber.png', 'image/png'));
  },
  'global-hooks-attachments'() {
    BeforeAll(attachingText('Attachment from BeforeAll hook'));
    AfterAll(attachingText('Attachment from AfterAll hook'));
    passing(0, 'a step passes');
  },
  'hooks-attachment'() {
    Before(attachingFile('cucumber.svg', 'image/svg+xml'));
    After(attachingFile('cucumber.svg', 'image/svg+xml'));
    passing(0, 'a step passes');
  },
  markdown() {
    passing(1, 'some TypeScript code:', 'some classic Gherkin:');
    passing(0, 'this might or might not run');
    step('we use a data table and attach something and then {word}', function (verb, _table) {
      this.log(`We are logging some plain text (${verb})`);
      if (verb === 'fail') fail();
    });
  },
};
