package dev.cukecheck.analyzer.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.config.SettingsBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ReusableTest {
  private static final Settings DEFAULTS = new SettingsBuilder().build();

  private final Reusable<Object> reusable = new Reusable<>();
  private OverlayTree tree = OverlayTree.empty(Path.of("."));
  private Workspace workspace = new Workspace(tree, DEFAULTS, new ParseCache());
  private int runs;

  @Test
  void workIsRepeatedOnlyWhenWhatItReadHasChanged() {
    Function<Workspace, Object> work = files -> files.text("a");
    write("a", "1");
    write("b", "1");
    assertThat(ask(work)).isEqualTo("1");

    write("b", "2");
    write("a", "1");
    assertThat(ask(work)).isEqualTo("1");
    assertThat(runs).isEqualTo(1);

    write("a", "2");
    assertThat(ask(work)).isEqualTo("2");
  }

  @Test
  void theListingAndTheSettingsCountAsRead() {
    write(".gitignore", "");
    assertThat(ask(Workspace::files)).isEqualTo(List.of());
    write("a", "");
    assertThat(ask(Workspace::files)).isEqualTo(List.of("a"));
    write(".gitignore", "a");
    assertThat(ask(Workspace::files)).isEqualTo(List.of());
    workspace = workspace.next(tree, new SettingsBuilder().includeHidden(true).build());
    assertThat(ask(Workspace::files)).isEqualTo(List.of(".gitignore"));
  }

  @Test
  void soDoesWhatTheListingPassesOver() {
    Function<Workspace, Object> work =
        files -> List.of(files.isFile("node_modules/b"), files.foldersIn("node_modules/a"));
    write("node_modules/a/index", "");
    assertThat(ask(work)).isEqualTo(List.of(false, List.of()));
    write("node_modules/b", "");
    assertThat(ask(work)).isEqualTo(List.of(true, List.of()));
    write("node_modules/a/lib/index", "");
    assertThat(ask(work)).isEqualTo(List.of(true, List.of("node_modules/a/lib")));
  }

  @Test
  void workThatAsksForAFactDependsOnlyOnTheAnswer() {
    Function<Workspace, Object> work = all -> all.fact(files -> files.text("a").length());
    write("a", "one");
    assertThat(ask(work)).isEqualTo(3);
    write("a", "two");
    assertThat(ask(work)).isEqualTo(3);
    assertThat(runs).isEqualTo(1);

    write("a", "three");
    assertThat(ask(work)).isEqualTo(5);
  }

  @Test
  void keptAnswersOutliveTheWorkAroundThemUntilWhatTheyReadChanges() {
    var worked = new ArrayList<String>();
    Function<Workspace, Object> work =
        files -> {
          KeptAnswers<String, String> kept = KeptAnswers.to(String.class, files);
          return files.text("b")
              + kept.get(
                  "a",
                  path -> {
                    worked.add(path);
                    return kept.workspace().text(path);
                  });
        };
    write("a", "x");
    for (String text : List.of("1", "2", "3")) {
      write("b", text);
      assertThat(ask(work)).isEqualTo(text + "x");
    }
    assertThat(worked).hasSize(1);

    write("a", "y");
    assertThat(ask(work)).isEqualTo("3y");
  }

  private void write(String path, String text) {
    tree = tree.with(path, Optional.of(text.getBytes(UTF_8)));
    workspace = workspace.next(tree, DEFAULTS);
  }

  private Object ask(Function<Workspace, Object> work) {
    return reusable.get(
        workspace,
        files -> {
          runs++;
          return work.apply(files);
        });
  }
}
