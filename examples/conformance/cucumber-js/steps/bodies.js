import { defineStep } from '@cucumber/cucumber';

export const pass = () => {};
export const skip = () => 'skipped';
export const pend = () => 'pending';
export const fail = () => {
  throw new Error('fails on purpose');
};

/** Defines passing steps. Cucumber-js checks each function's arity against the step's arguments. */
export function passing(arity, ...patterns) {
  for (const pattern of patterns) {
    defineStep(
      pattern,
      Object.defineProperty(() => {}, 'length', { value: arity }),
    );
  }
}
