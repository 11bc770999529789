import { defineStep as step } from '@cucumber/cucumber';
import { fail, pass, passing, pend, skip } from './bodies.js';

function everyStatus() {
  step(/^a step$/, pass);
  step(/^a failing step$/, fail);
  step(/^a pending step$/, pend);
  step(/^a skipped step$/, skip);
  passing(1, /^an ambiguous (.*?)$/, /^(.*?) ambiguous step$/);
}

function someImplemented() {
  passing(0, 'an implemented step', 'a step that will be skipped');
}

const failingAtFirst = (failures) => () => {
  if (failures-- > 0) fail();
};

export default {
  'all-statuses': everyStatus,
  ambiguous() {
    passing(2, /^a (.*?) with (.*?)$/);
    passing(1, /^a step with (.*?)$/);
  },
  'failedish-combinations': everyStatus,
  pending() {
    passing(0, 'an implemented non-pending step', 'an implemented step that is skipped');
    step('an unimplemented pending step', pend);
  },
  // These two samples are about throwing. Returning 'pending' or 'skipped' would prove nothing.
  'pending-exception': () => step('an unimplemented pending step', fail),
  'skipped-exception': () => step('I skip a step', fail),
  retry() {
    step('a step that always passes', pass);
    step('a step that passes the second time', failingAtFirst(1));
    step('a step that passes the third time', failingAtFirst(2));
    step('a step that always fails', fail);
  },
  'retry-ambiguous': () => passing(0, 'an ambiguous step', 'an ambiguous step'),
  'retry-pending': () => step('a pending step', pend),
  'retry-undefined'() {},
  skipped() {
    passing(0, 'a step that does not skip', 'a step that is skipped');
    step('I skip a step', skip);
  },
  'stack-traces': () => step('a step throws an exception', fail),
  'test-run-exception': () => passing(0, 'a step'),
  undefined: someImplemented,
  'undefined-multiple': someImplemented,
};
