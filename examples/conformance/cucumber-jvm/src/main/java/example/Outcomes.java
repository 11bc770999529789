package example;

import io.cucumber.java.PendingException;
import io.cucumber.java.en.Given;
import org.opentest4j.TestAbortedException;

/** Glue for the samples on step results. */
public final class Outcomes {
  private Outcomes() {}

  public static final class EveryStatus {
    @Given("^a step$")
    public void pass() {}

    @Given("^a failing step$")
    public void fail() {
      throw new IllegalStateException("fails on purpose");
    }

    @Given("^a pending step$")
    public void pend() {
      throw new PendingException();
    }

    @Given("^a skipped step$")
    public void skip() {
      throw new TestAbortedException();
    }

    @Given("^an ambiguous (.*?)$")
    @Given("^(.*?) ambiguous step$")
    public void overlap(String word) {}
  }

  public static final class Ambiguous {
    @Given("^a (.*?) with (.*?)$")
    public void broad(String subject, String rest) {}

    @Given("^a step with (.*?)$")
    public void narrow(String rest) {}
  }

  public static final class Pends {
    @Given("an unimplemented pending step")
    public void pend() {
      throw new PendingException();
    }
  }

  public static final class AroundPending {
    @Given("an implemented non-pending step")
    @Given("an implemented step that is skipped")
    public void pass() {}
  }

  public static final class Skips {
    @Given("I skip a step")
    public void skip() {
      throw new TestAbortedException();
    }
  }

  public static final class AroundSkipped {
    @Given("a step that does not skip")
    @Given("a step that is skipped")
    public void pass() {}
  }

  public static final class AroundUndefined {
    @Given("an implemented step")
    @Given("a step that will be skipped")
    public void pass() {}
  }

  public static final class Throws {
    @Given("a step throws an exception")
    public void fail() {
      throw new IllegalStateException("fails on purpose");
    }
  }
}
