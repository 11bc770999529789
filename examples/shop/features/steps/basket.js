const assert = require('node:assert');
const { Given, When, Then } = require('@cucumber/cucumber');

Given('the basket is empty', function () {
  this.basket = [];
});

When('I add {int} {word}', function (count, fruit) {
  this.basket.push({ count, fruit });
});

Then('the total is {int} cents', function (cents) {
  const items = this.basket.reduce((sum, line) => sum + line.count, 0);
  assert.equal(items * 30, cents);
});
