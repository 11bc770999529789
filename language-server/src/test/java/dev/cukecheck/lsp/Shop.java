package dev.cukecheck.lsp;

import java.io.IOException;
import java.nio.file.Path;

/** A small cucumber-js suite with one unused definition and one undefined step. */
final class Shop {
  static final String STEPS = "features/steps.js";
  static final String FEATURE = "features/shop.feature";

  private Shop() {}

  static void writeTo(Path root) throws IOException {
    Editor.write(
        root,
        STEPS,
        """
        const { Given, When, Then } = require('@cucumber/cucumber');

        Given('the shop is open', function () {
          this.shop.open();
        });

        When('🛒 holds {int} of {string}', function (count, name) {
          this.basket.add(count, name);
        });

        Then(/^I pay by (card|cash)$/, function (method) {
          this.till.take(method);
        });
        """);
    Editor.write(
        root,
        FEATURE,
        """
        Feature: Shop
          Scenario: Buying
            Given the shop is open
            When 🛒 holds 3 of "🍎"
            Then the shop is opened

          Scenario Outline: Many
            When 🛒 holds <count> of "pears"
            Examples: Sizes
              | count |
              | 1     |
              | 2     |
        """);
  }
}
