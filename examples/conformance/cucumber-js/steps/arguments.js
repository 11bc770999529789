import { deepEqual, equal } from 'node:assert/strict';
import { defineParameterType, defineStep as step } from '@cucumber/cucumber';
import { passing } from './bodies.js';

function orders() {
  passing(1, 'an order for {string}');
}

function ordersWithOutcome() {
  orders();
  passing(0, 'an action', 'an outcome');
}

function cucumbers() {
  step('there are {int} cucumbers', function (cucumbers) {
    this.left = cucumbers;
  });
  step('I eat {int} cucumbers', function (cucumbers) {
    this.left -= cucumbers;
  });
  step('I should have {int} cucumbers', function (cucumbers) {
    equal(this.left, cucumbers);
  });
}

export default {
  backgrounds: ordersWithOutcome,
  cdata: () => passing(1, 'I have {int} <![CDATA[cukes]]> in my belly'),
  'data-tables'() {
    step('the following table is transposed:', function (table) {
      this.rows = table.transpose().raw();
    });
    step('it should be:', function (table) {
      deepEqual(this.rows, table.raw());
    });
  },
  'data-tables-doc-strings'() {
    step('a step with a data table a doc string', (table, text) =>
      equal(`${table.raw()} ${text}`, 'hello world'),
    );
    step('a step with a doc string a data table', (text, table) =>
      equal(`${text} ${table.raw()}`, 'hello world'),
    );
  },
  'data-tables-with-expression'() {
    step('a {string} with a table', (plant, table) =>
      deepEqual([plant, table.rowsHash().Species], ['Cucumber', 'Cucumis sativus']),
    );
  },
  'doc-strings': () => passing(1, 'a doc string:'),
  'doc-strings-with-expression'() {
    step('a {string} with a doc string:', (plant, species) =>
      deepEqual([plant, species], ['Cucumber', 'Cucumis sativus']),
    );
  },
  empty() {},
  'examples-tables'() {
    cucumbers();
    step('there are {int} friends', function (friends) {
      this.eaters = friends + 1;
    });
    step('each person can eat {int} cucumbers', function (portion) {
      equal(Math.trunc(this.left / this.eaters), portion);
    });
  },
  'examples-tables-undefined': cucumbers,
  'examples-tables-undefined-multiple': cucumbers,
  minimal: () => passing(1, 'I have {int} cukes in my belly'),
  'multiple-features': orders,
  'multiple-features-reversed': orders,
  'parameter-types'() {
    defineParameterType({
      name: 'flight',
      regexp: /([A-Z]{3})-([A-Z]{3})/,
      transformer: (...airports) => airports,
    });
    step('{flight} has been delayed', (airports) => deepEqual(airports, ['LHR', 'CDG']));
  },
  'regular-expression': () => passing(3, /^a (.*?)(?: and a (.*?))?(?: and a (.*?))?$/),
  rules() {
    step('the customer has {int} cents', function (cents) {
      this.purse = cents;
    });
    for (const [text, inStock] of [
      ['chocolate', true],
      ['no chocolate', false],
    ]) {
      step(`there are ${text} bars in stock`, function () {
        this.inStock = inStock;
      });
    }
    step('the customer tries to buy a {int} cent chocolate bar', function (cents) {
      this.sold = this.inStock && cents <= this.purse;
    });
    for (const [text, sold] of [
      ['happen', true],
      ['not happen', false],
    ]) {
      step(`the sale should ${text}`, function () {
        equal(this.sold, sold);
      });
    }
  },
  'rules-backgrounds': ordersWithOutcome,
  'unknown-parameter-type': () => passing(1, '{airport} is closed because of a strike'),
  'unused-steps': () => passing(0, 'a step that is used', 'a step that is not used'),
};
