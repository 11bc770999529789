package dev.cukecheck.analyzer.gate.git;

import java.io.IOException;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Left alone, JGit times the file system by writing probe files into the repository for seconds,
 * and saves the result in the user's home. This answers that question with Git's safe default.
 */
final class NoProbing extends SystemReader.Delegate {
  private NoProbing(SystemReader reader) {
    super(reader);
  }

  static synchronized void install() {
    if (!(SystemReader.getInstance() instanceof NoProbing)) {
      SystemReader.setInstance(new NoProbing(SystemReader.getInstance()));
    }
  }

  @Override
  public StoredConfig getUserConfig() throws ConfigInvalidException, IOException {
    return new StoredConfig(super.getUserConfig()) {
      @Override
      public void load() {}

      @Override
      public void save() {}

      @Override
      public @Nullable String getString(String section, String subsection, String name) {
        return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION)
            ? "2 seconds"
            : super.getString(section, subsection, name);
      }
    };
  }
}
