const assert = require('node:assert');
const { When, Then } = require('@cucumber/cucumber');

When('I pay by {word}', function (method) {
  this.receipt = { method };
});

When(/^I pay by (card|voucher)$/, function (method) {
  this.receipt = { method, signed: true };
});

Then('I receive a receipt', function () {
  assert.ok(this.receipt);
});
