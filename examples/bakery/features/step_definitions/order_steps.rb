# frozen_string_literal: true

%w[hot cold].each do |state|
  Given("the oven is #{state}") { @oven = state }
end

When('I order {int} {bread} loaf/loaves') do |count, bread|
  @bill += count * PRICES.fetch(bread)
end

When('I order the usual') do
  step 'I order 1 wheat loaf'
end

When(/^(.*) at the counter$/) do |action|
  @place = :counter
  step action
end

Then('I owe {int} coins') do |coins|
  raise "the bill is #{@bill}" unless @bill == coins
end
