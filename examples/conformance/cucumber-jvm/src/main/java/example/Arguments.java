package example;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Given;
import java.util.List;

/** Glue for the samples on structure and arguments. */
public final class Arguments {
  private Arguments() {}

  public static final class Belly {
    @Given("I have {int} cukes in my belly")
    public void cukes(int count) {
      expect(42, count);
    }
  }

  public static final class Cdata {
    @Given("I have {int} <![CDATA[cukes]]> in my belly")
    public void cukes(int count) {}
  }

  public static final class Orders {
    @Given("an order for {string}")
    public void order(String item) {}
  }

  public static final class ActionAndOutcome {
    @Given("an action")
    @Given("an outcome")
    public void pass() {}
  }

  public static final class Transposing {
    private DataTable kept = DataTable.emptyDataTable();

    @Given("the following table is transposed:")
    public void transpose(DataTable table) {
      kept = table.transpose();
    }

    @Given("it should be:")
    public void check(DataTable table) {
      expect(table.cells(), kept.cells());
    }
  }

  public static final class TableAndDocString {
    @Given("a step with a data table a doc string")
    public void tableFirst(DataTable table, String text) {
      expect("hello world", table.cell(0, 0) + " " + text);
    }

    @Given("a step with a doc string a data table")
    public void textFirst(String text, DataTable table) {
      expect("hello world", text + " " + table.cell(0, 0));
    }
  }

  public static final class StringAndTable {
    @Given("a {string} with a table")
    public void species(String plant, DataTable table) {
      expect("Cucumber: Cucumis sativus", plant + ": " + table.cell(0, 1));
    }
  }

  public static final class StringAndDocString {
    @Given("a {string} with a doc string:")
    public void species(String plant, String species) {
      expect("Cucumber: Cucumis sativus", plant + ": " + species);
    }
  }

  public static final class DocStrings {
    @Given("a doc string:")
    public void text(String text) {}
  }

  public static final class Cucumbers {
    // Static, so that Sharing sees it. The first step of each scenario sets it.
    private static int left;

    @Given("there are {int} cucumbers")
    public void start(int cucumbers) {
      left = cucumbers;
    }

    @Given("I eat {int} cucumbers")
    public void eat(int cucumbers) {
      left -= cucumbers;
    }

    @Given("I should have {int} cucumbers")
    public void check(int cucumbers) {
      expect(cucumbers, left);
    }
  }

  public static final class Sharing {
    private int eaters;

    @Given("there are {int} friends")
    public void invite(int friends) {
      eaters = friends + 1;
    }

    @Given("each person can eat {int} cucumbers")
    public void check(int portion) {
      expect(portion, Cucumbers.left / eaters);
    }
  }

  public static final class Flights {
    @ParameterType(value = "([A-Z]{3})-([A-Z]{3})", useForSnippets = true)
    public List<String> flight(String origin, String destination) {
      return List.of(origin, destination);
    }

    @Given("{flight} has been delayed")
    public void delay(List<String> airports) {
      expect(List.of("LHR", "CDG"), airports);
    }
  }

  public static final class Airports {
    @Given("{airport} is closed because of a strike")
    public void close(String airport) {}
  }

  public static final class Vegetables {
    @Given("^a (.*?)(?: and a (.*?))?(?: and a (.*?))?$")
    public void list(String first, String second, String third) {}
  }

  public static final class Chocolate {
    private int purse;
    private boolean inStock;
    private boolean sold;

    @Given("the customer has {int} cents")
    public void fillPurse(int cents) {
      purse = cents;
    }

    @Given("there are chocolate bars in stock")
    public void stock() {
      inStock = true;
    }

    @Given("there are no chocolate bars in stock")
    public void sellOut() {
      inStock = false;
    }

    @Given("the customer tries to buy a {int} cent chocolate bar")
    public void buy(int cents) {
      sold = inStock && cents <= purse;
    }

    @Given("the sale should happen")
    public void sale() {
      expect(true, sold);
    }

    @Given("the sale should not happen")
    public void noSale() {
      expect(false, sold);
    }
  }

  public static final class Unused {
    @Given("a step that is used")
    @Given("a step that is not used")
    public void pass() {}
  }

  private static void expect(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new AssertionError("expected " + expected + " but was " + actual);
    }
  }
}
