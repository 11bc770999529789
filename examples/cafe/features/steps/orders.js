const { Given, When, Then } = require('@cucumber/cucumber');
const { setTimeout } = require('node:timers/promises');

Given('the cafe is open', function () {
  this.log('unlock the door');
  this.log('start the till');
  this.sign = 'open';
  this.log(this.sign);
});

Given('the cafe has been opened up', function () {
  this.log('unlock the door');
  this.log('start the till');
  this.sign = 'open';
  this.log(this.sign);
});

// The old kettle was slow.
When('I wait for the kettle', async function () {
  await setTimeout(1000);
});

When('I order {int} cup(s) of {string}', function (count, drink) {
  this.log(JSON.stringify(['order', count, drink]));
});

When('I open the drinks menu', function () {
  this.menu = '/menus/drinks';
  this.log(this.menu);
});

When('I open the cakes menu', function () {
  this.menu = '/menus/cakes';
  this.log(this.menu);
});

Then(/^the bill is (\d+) euros$/, function (total) {
  this.log(JSON.stringify(['bill', total]));
});
