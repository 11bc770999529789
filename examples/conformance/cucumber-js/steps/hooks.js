import { After, AfterAll, Before, BeforeAll, defineStep as step } from '@cucumber/cucumber';
import { fail, pass, passing, skip } from './bodies.js';

function passesAndFails() {
  step('a step passes', pass);
  step('a step fails', fail);
}

// Each hook has a line of its own, by which the comparison knows the order of their declaration.
function aroundRun({ extraBefore, extraAfter } = {}) {
  BeforeAll(pass);
  if (extraBefore) BeforeAll(extraBefore);
  BeforeAll(pass);
  AfterAll(pass);
  if (extraAfter) AfterAll(extraAfter);
  AfterAll(pass);
}

function aroundCases() {
  Before(pass);
  After(pass);
}

export default {
  'global-hooks'() {
    aroundRun();
    passesAndFails();
  },
  'global-hooks-afterall-error'() {
    aroundRun({ extraAfter: fail });
    passing(0, 'a step passes');
  },
  'global-hooks-beforeall-error'() {
    aroundRun({ extraBefore: fail });
    passing(0, 'a step passes');
  },
  hooks() {
    aroundCases();
    passesAndFails();
  },
  'hooks-conditional'() {
    Before('@passing-hook', pass);
    Before('@fail-before', fail);
    After('@fail-after', fail);
    After('@passing-hook', pass);
    passing(0, 'a step passes');
  },
  'hooks-named'() {
    Before({ name: 'A named before hook' }, pass);
    After({ name: 'A named after hook' }, pass);
    passing(0, 'a step passes');
  },
  'hooks-skipped'() {
    aroundCases();
    Before('@skip-before', skip);
    After('@skip-after', skip);
    Before(pass);
    After(pass);
    step('a normal step', pass);
    step('a step that skips', skip);
  },
  'hooks-undefined': aroundCases,
  'skipped-failing-hook'() {
    After(fail);
    step('a step that skips', skip);
  },
};
