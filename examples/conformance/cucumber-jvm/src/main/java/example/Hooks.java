package example;

import io.cucumber.java.After;
import io.cucumber.java.AfterAll;
import io.cucumber.java.Before;
import io.cucumber.java.BeforeAll;
import io.cucumber.java.en.Given;
import org.opentest4j.TestAbortedException;

/** Glue for the samples on hooks. */
public final class Hooks {
  private Hooks() {}

  public static final class StepPasses {
    @Given("a step passes")
    public void pass() {}
  }

  public static final class StepFails {
    @Given("a step fails")
    public void fail() {
      throw new IllegalStateException("fails on purpose");
    }
  }

  public static final class StepSkips {
    @Given("a step that skips")
    public void skip() {
      throw new TestAbortedException();
    }
  }

  public static final class AroundCases {
    @Before
    public void before() {}

    @After
    public void after() {}
  }

  public static final class Conditional {
    @Before("@passing-hook")
    public void passBefore() {}

    @Before("@fail-before")
    public void failBefore() {
      throw new IllegalStateException("fails on purpose");
    }

    @After("@fail-after")
    public void failAfter() {
      throw new IllegalStateException("fails on purpose");
    }

    @After("@passing-hook")
    public void passAfter() {}
  }

  public static final class Named {
    @Before(name = "A named before hook")
    public void before() {}

    @After(name = "A named after hook")
    public void after() {}
  }

  public static final class Skipping {
    @Before(order = 1)
    public void beforeFirst() {}

    @Before(value = "@skip-before", order = 2)
    public void skipBefore() {
      throw new TestAbortedException();
    }

    @Before(order = 3)
    public void beforeThird() {}

    @Given("a normal step")
    public void pass() {}

    @After(order = 1)
    public void afterFirst() {}

    @After(value = "@skip-after", order = 2)
    public void skipAfter() {
      throw new TestAbortedException();
    }

    @After(order = 3)
    public void afterThird() {}
  }

  public static final class FailsAfter {
    @After
    public void fail() {
      throw new IllegalStateException("fails on purpose");
    }
  }

  public static final class AroundRun {
    @BeforeAll(order = 1)
    public static void beforeFirst() {}

    @BeforeAll(order = 2)
    public static void beforeSecond() {}

    @AfterAll(order = 1)
    public static void afterFirst() {}

    @AfterAll(order = 2)
    public static void afterSecond() {}
  }

  public static final class FailsBeforeRun {
    @BeforeAll(order = 1)
    public static void beforeFirst() {}

    @BeforeAll(order = 2)
    public static void beforeSecond() {
      throw new IllegalStateException("fails on purpose");
    }

    @BeforeAll(order = 3)
    public static void beforeThird() {}

    @AfterAll(order = 1)
    public static void afterFirst() {}

    @AfterAll(order = 2)
    public static void afterSecond() {}
  }

  public static final class FailsAfterRun {
    @BeforeAll(order = 1)
    public static void beforeFirst() {}

    @BeforeAll(order = 2)
    public static void beforeSecond() {}

    @AfterAll(order = 1)
    public static void afterFirst() {}

    @AfterAll(order = 2)
    public static void afterSecond() {
      throw new IllegalStateException("fails on purpose");
    }

    @AfterAll(order = 3)
    public static void afterThird() {}
  }
}
