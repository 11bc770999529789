const { When } = require('@cucumber/cucumber');

When('I save the shopping list', function () {
  this.lists.clear();
  this.lists.add(this.searches.join());
  this.visited.push('lists');
});

When('I save the shopping lists', function () {
  this.lists.clear();
  this.lists.add(this.searches.join());
  this.visited.push('lists');
  this.searches.pop();
});

When('I sign out', function () {
  this.customer = null;
});

When('I sign out', function () {
  this.cookies = {};
});

When('I  save the shopping list', function () {
  this.saved = true;
});
