package dev.cukecheck.analyzer.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.source.Skipped.Reason;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** The ignore files that apply in a folder, the strongest first. */
record IgnoreRules(List<IgnoreFile> files) {
  static final IgnoreRules NONE = new IgnoreRules(List.of());
  static final String GIT_EXCLUDE = ".git/info/exclude";

  /** A name earlier in this list wins; among equal names, the deeper file. */
  static final List<String> NAMES =
      List.of(".cukecheckignore", ".cuke-dedupignore", ".ignore", ".gitignore", GIT_EXCLUDE);

  record IgnoreFile(String folder, String name, IgnoreNode rules) {
    Reason reason() {
      return name.startsWith(".git") ? Reason.IGNORED_BY_GIT : Reason.IGNORED_FOR_ANALYSIS;
    }
  }

  IgnoreRules with(String folder, String name, String text) {
    var rules = new IgnoreNode();
    try {
      rules.parse(new ByteArrayInputStream(text.getBytes(UTF_8)));
    } catch (IOException e) {
      throw CannotCheckException.reading(RootPaths.join(folder, name), e);
    }
    var all = new ArrayList<>(files);
    all.addFirst(new IgnoreFile(folder, name, rules));
    all.sort(Comparator.comparingInt(file -> NAMES.indexOf(file.name())));
    return new IgnoreRules(all);
  }

  @Nullable Reason reasonToSkip(String path, boolean isFolder) {
    for (IgnoreFile file : files) {
      Boolean ignored =
          file.rules().checkIgnored(RootPaths.relative(path, file.folder()), isFolder);
      if (ignored != null) {
        return ignored ? file.reason() : null;
      }
    }
    return null;
  }
}
