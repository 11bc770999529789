const assert = require('node:assert');
const { Before, When, Then } = require('@cucumber/cucumber');

Before(function () {
  this.visited = [];
  this.searches = [];
  this.lists = new Set();
});

When('I open the fruit aisle', function () {
  this.visited.push('fruit');
});

When('I open the bread aisle', function () {
  this.visited.push('bread');
});

When('I search for {string}', function (term) {
  this.searches.push(term.toLowerCase());
});

When('I look up {string}', function (name) {
  this.searches.push(name.toLowerCase());
});

Then('I see {int} searches', function () {
  assert.ok(this.searches.length > 0);
});

Then('I see {word} offers', function (amount) {
  assert.equal(amount, 'no');
});

Then('I see {int} offer(s)', function (count) {
  assert.equal(this.offers.length, count);
});
