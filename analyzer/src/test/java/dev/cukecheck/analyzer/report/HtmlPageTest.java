package dev.cukecheck.analyzer.report;

import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.reporters;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukecheck.analyzer.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the page in Chromium, from a second page that frames it. */
class HtmlPageTest {
  private static final Path CHROMIUM = Path.of("/usr/bin/chromium");

  private static final String DRIVER =
      """
      <!doctype html><meta charset=utf-8>
      <iframe src="reports/cukecheck/cukecheck.html" width=1200 height=900></iframe>
      <pre></pre>
      <script>
      onload = () => {
        const page = frames[0].document;
        const all = (selector) => [...page.querySelectorAll(selector)];
        const shown = (selector) => all(selector).filter((one) => one.offsetParent);
        const rules = () => shown('#findings article:not(.gap)').map((one) => one.dataset.rule);
        const steps = () => shown('#steps tbody tr').map((row) => row.cells[0].textContent);
        const set = (name, property, value) => {
          const control = page.querySelector(`[name=${name}]`);
          control[property] = value;
          control.dispatchEvent(new Event('input', { bubbles: true }));
        };
        const [left, right] = all('[data-rule=duplicate-handler] figure')
            .map((one) => one.getBoundingClientRect());
        const seen = [
          `side by side: ${left.top === right.top && left.right < right.left}`,
          `foreign elements: ${all('img, link, [src]').length}`,
          `as text: ${all('h3').some((one) => one.textContent.includes('<img src=x>'))}`,
          `gaps: ${shown('article.gap').length}`,
          `at first: ${rules()}`,
        ];
        seen.push(`marked: ${all('[data-rule=duplicate-handler] mark').map((one) => one.textContent)}`);
        page.querySelector('[data-filter=rule] [value=duplicate-handler]').click();
        seen.push(`by rule: ${rules()}`);
        page.querySelector('[name=rule]').click();
        page.querySelector('[data-filter=folder] [value="features/till"]').click();
        seen.push(`by folder: ${rules()}`);
        page.querySelector('[name=folder]').click();
        set('accepted', 'checked', true);
        set('words', 'value', 'IDLE');
        seen.push(`by words: ${rules()}`);
        set('search', 'value', 'twelve apples');
        seen.push(`by use: ${steps()}`);
        set('search', 'value', '');
        set('unused', 'checked', true);
        seen.push(`without uses: ${steps()}`);
        document.querySelector('pre').textContent = seen.join('\\n');
      };
      </script>
      """;

  @Test
  void filtersSearchesAndKeepsMarkupAsText(@TempDir Path root) throws Exception {
    assumeTrue(Files.isExecutable(CHROMIUM) || System.getenv("CI") != null, "needs Chromium");
    TestProject project =
        new TestProject(root)
            .source(
                "shop.js",
                given("I pay", "pay"),
                "Given('I buy {word} apples', function (count) { buy(count); });",
                "// cukecheck:ignore unused-definition -- </script><img src=x>",
                given("idle", "rest"),
                "Given(`I open ${process.env.PAGE}`, function () {});")
            .source("till.js", given("I settle", "pay"))
            .source("till/spare.js", given("a spare", "keep"))
            .feature("a", "I pay", "I settle", "I buy twelve apples", "<img src=x>", "I open it")
            .file("driver.html", DRIVER);
    project.analyze(reporters("html"));

    Process chromium =
        new ProcessBuilder(
                CHROMIUM.toString(),
                "--headless",
                "--no-sandbox",
                "--disable-background-networking",
                "--allow-file-access-from-files",
                "--user-data-dir=" + root.resolve("profile"),
                "--dump-dom",
                root.resolve("driver.html").toUri().toString())
            .redirectOutput(root.resolve("seen.html").toFile())
            .redirectError(root.resolve("chromium.log").toFile())
            .start();
    try {
      assertThat(chromium.waitFor(120, SECONDS)).isTrue();
    } finally {
      chromium.destroy();
    }

    assertThat(project.read("seen.html"))
        .contains(
            """
            side by side: true
            foreign elements: 0
            as text: true
            gaps: 1
            at first: undefined-step,duplicate-handler,unused-definition
            marked: pay,settle
            by rule: duplicate-handler
            by folder: unused-definition
            by words: unused-definition
            by use: I buy {word} apples
            without uses: idle,I open …,a spare\
            """);
  }
}
