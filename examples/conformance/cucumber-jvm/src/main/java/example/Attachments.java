package example;

import io.cucumber.java.After;
import io.cucumber.java.AfterAll;
import io.cucumber.java.Before;
import io.cucumber.java.BeforeAll;
import io.cucumber.java.Scenario;
import io.cucumber.java.en.Given;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Glue for the samples on attachments. A step can attach only through a Scenario that a hook has
 * kept.
 */
public final class Attachments {
  private Attachments() {}

  public static final class OfEveryKind {
    private Scenario scenario;

    @Before
    public void keep(Scenario running) {
      scenario = running;
    }

    @Given("the string {string} is attached as {string}")
    public void attach(String body, String type) {
      scenario.attach(body, type, null);
    }

    @Given("the string {string} is attached as {string} before a failure")
    public void attachAndFail(String body, String type) {
      attach(body, type);
      throw new IllegalStateException("fails on purpose");
    }

    @Given("the following string is attached as {string}:")
    public void attachDocString(String type, String body) {
      attach(body, type);
    }

    @Given("the string {string} is logged")
    public void log(String line) {
      scenario.log(line);
    }

    @Given("text with ANSI escapes is logged")
    public void logInColour() {
      int[] colours = {31, 91, 33, 32, 34, 95, 35};
      var line = new StringBuilder("This displays a ");
      for (int i = 0; i < colours.length; i++) {
        line.append("\033[%sm%s\033[0m".formatted(colours[i], "rainbow".charAt(i)));
      }
      log(line.toString());
    }

    @Given("an array with {int} bytes is attached as {string}")
    public void attachBytes(int length, String type) {
      byte[] bytes = new byte[length];
      for (int i = 0; i < length; i++) {
        bytes[i] = (byte) i;
      }
      scenario.attach(bytes, type, null);
    }

    @Given("a PDF document is attached and renamed")
    public void attachPdf() throws IOException {
      scenario.attach(file("document.pdf"), "application/pdf", "renamed.pdf");
    }

    @Given("a link to {string} is attached")
    public void attachLink(String address) {
      attach(address, "text/uri-list");
    }
  }

  public static final class Images {
    private Scenario scenario;

    @Before
    public void keep(Scenario running) {
      scenario = running;
    }

    @Given("a JPEG image is attached")
    public void jpeg() throws IOException {
      scenario.attach(file("cucumber.jpeg"), "image/jpeg", null);
    }

    @Given("a PNG image is attached")
    public void png() throws IOException {
      scenario.attach(file("cucumber.png"), "image/png", null);
    }
  }

  public static final class InHooks {
    @Before
    @After
    public void attach(Scenario scenario) throws IOException {
      scenario.attach(file("cucumber.svg"), "image/svg+xml", null);
    }
  }

  public static final class InRunHooks {
    // Run hooks are static, and are given nothing to attach to.
    @BeforeAll
    @AfterAll
    public static void cannotAttach() {}
  }

  /** The working directory is the sample's folder. */
  private static byte[] file(String name) throws IOException {
    return Files.readAllBytes(Path.of(name));
  }
}
