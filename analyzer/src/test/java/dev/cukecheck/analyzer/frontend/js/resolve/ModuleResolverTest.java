package dev.cukecheck.analyzer.frontend.js.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.config.SettingsBuilder;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.ParseCache;
import dev.cukecheck.analyzer.source.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleResolverTest {
  private static final String ALIAS = "{'compilerOptions': {'paths': {'@/*': ['./src/*']}}}";

  @TempDir Path temp;
  private final SettingsBuilder settings = new SettingsBuilder();

  @Test
  void relativeImportFindsFilesIndexesAndMains() throws IOException {
    touch("a.js", "a.ts", "b/index.tsx", "c/start.cjs", "d.json", "e.steps.mjs");
    write("c/package.json", "{'main': 'start.cjs'}");
    assertThat(resolve("./a", "x.js")).isEqualTo("a.js");
    assertThat(resolve("../a", "b/x.ts")).isEqualTo("a.ts");
    assertThat(resolve("./b", "x.js")).isEqualTo("b/index.tsx");
    assertThat(resolve(".", "b/x.js")).isEqualTo("b/index.tsx");
    assertThat(resolve("./c", "x.js")).isEqualTo("c/start.cjs");
    assertThat(resolve("./d", "x.js")).isEqualTo("d.json");
    assertThat(resolve("./e.steps", "x.js")).isEqualTo("e.steps.mjs");
    assertThat(resolve("./none", "x.js")).isEqualTo("unresolved: no such file lies under the root");
  }

  @Test
  void compiledNameFindsItsSource() throws IOException {
    touch("a.ts", "a.js", "b.mts", "code/c.ts", "built/c.js");
    write(".gitignore", "built");
    write("tsconfig.json", "{'compilerOptions': {'outDir': 'built', 'rootDir': 'code'}}");
    assertThat(resolve("./a.js", "x.ts")).isEqualTo("a.ts");
    assertThat(resolve("./b.mjs", "x.ts")).isEqualTo("b.mts");
    assertThat(resolve("./built/c.js", "x.js")).isEqualTo("code/c.ts");
  }

  @Test
  void folderThatHoldsAFrameworkIsThatFramework() throws IOException {
    write("package.json", "{'name': '@cucumber/cucumber', 'main': 'lib/index.js'}");
    assertThat(resolve("../../", "features/steps/x.ts")).isEqualTo("package @cucumber/cucumber");
  }

  @Test
  void nothingLeadsOutOfTheRoot() throws IOException {
    touch("../secret.js", "real.js");
    Files.createSymbolicLink(temp.resolve("root/out.js"), temp.resolve("secret.js"));
    Files.createSymbolicLink(temp.resolve("root/in.js"), Path.of("real.js"));
    write("tsconfig.json", "{'compilerOptions': {'paths': {'up/*': ['../*']}}}");
    assertThat(resolve("../secret", "x.js")).endsWith("outside the root");
    assertThat(resolve("up/secret", "x.js")).endsWith("outside the root");
    assertThat(resolve(temp + "/secret.js", "x.js")).endsWith("outside the root");
    assertThat(resolve("./out", "x.js")).startsWith("unresolved");
    assertThat(resolve("./in", "x.js")).isEqualTo("real.js");
  }

  @Test
  void pathsTakeTheLongestPatternAndTheFirstTargetThatExists() throws IOException {
    touch("src/a/x.ts", "src/special/x.ts", "src/plain.ts");
    write(
        "jsconfig.json",
        """
        \uFEFF{ // JSONC
          'compilerOptions': {'baseUrl': 'src', /* aliases */
            'paths': {'@/*': ['*'], '@/a/*': ['none/*', 'special/*'],},},
        }""");
    assertThat(resolve("@/a/x", "e2e/s.ts")).isEqualTo("src/special/x.ts");
    assertThat(resolve("plain", "e2e/s.ts")).isEqualTo("src/plain.ts");
    assertThat(resolve("lodash/fp", "e2e/s.ts")).isEqualTo("package lodash/fp");
  }

  @Test
  void laterBaseWinsAndItsPathsStartAtItsOwnFolder() throws IOException {
    touch("one/src/x.ts", "two/src/x.ts");
    write("one/base.json", ALIAS);
    write("two/tsconfig.base.json", ALIAS);
    write("tsconfig.json", "{'extends': ['./one/base.json', './two/tsconfig.base']}");
    assertThat(resolve("@/x", "s.ts")).isEqualTo("two/src/x.ts");
  }

  @Test
  void baseThatCannotBeReadLeavesOwnPathsAndExplainsOthers() throws IOException {
    touch("src/x.ts", "base.js");
    for (String base : List.of("@tsconfig/recommended", "./none", "./base.js", "../up")) {
      write("tsconfig.json", "{'extends': '" + base + "', " + ALIAS.substring(1));
      assertThat(resolve("@/x", "s.ts")).isEqualTo("src/x.ts");
      assertThat(resolve("~/x", "s.ts")).contains("tsconfig.json extends `" + base + "`");
    }
  }

  @Test
  void cyclesDepthAndBrokenJsonAreNamed() throws IOException {
    write("a/tsconfig.json", "{'extends': './tsconfig.json'}");
    write("b/tsconfig.json", "{\n'extends' 1}");
    write("c/tsconfig.json", "{'extends': './1'}");
    for (int i = 1; i <= 16; i++) {
      write("c/" + i + ".json", "{'extends': './" + (i + 1) + "'}");
    }
    assertThat(resolve("@/x", "a/s.ts")).endsWith("a/tsconfig.json extends itself");
    assertThat(resolve("@/x", "b/s.ts")).contains("b/tsconfig.json:2 does not parse");
    assertThat(resolve("@/x", "c/s.ts")).endsWith("c/16.json lies more than 16 `extends` deep");
  }

  @Test
  void baseMayBeAWorkspacePackageButNotLeaveIt() throws IOException {
    touch("p/config/src/x.ts", "p/src/x.ts");
    write("package.json", "{'workspaces': ['p/*']}");
    write("p/config/package.json", "{'name': '@x/config', 'tsconfig': 'base.json'}");
    write("p/config/base.json", ALIAS);
    write("p/other.json", ALIAS);
    Files.createSymbolicLink(temp.resolve("root/p/config/link.json"), Path.of("../other.json"));
    for (String base : List.of("@x/config", "@x/config/base")) {
      write("tsconfig.json", "{'extends': '" + base + "'}");
      assertThat(resolve("@/x", "s.ts")).isEqualTo("p/config/src/x.ts");
    }
    for (String base : List.of("../other.json", "link.json", "none.json")) {
      write("tsconfig.json", "{'extends': '@x/config/" + base + "'}");
      assertThat(resolve("@/x", "s.ts")).startsWith("unresolved");
    }
  }

  @Test
  void nearestPackageMapsImports() throws IOException {
    touch("app/steps/a.js", "up.js");
    write(
        "app/package.json",
        """
        {'imports': {'#steps/*': {'types': './no.d.ts', 'default': './steps/*.js'},
                     '#bdd': 'playwright-bdd', '#up': './../up.js'}}""");
    assertThat(resolve("#steps/a", "app/x/y.js")).isEqualTo("app/steps/a.js");
    assertThat(resolve("#bdd", "app/y.js")).isEqualTo("package playwright-bdd");
    assertThat(resolve("#up", "app/y.js")).startsWith("unresolved");
  }

  @Test
  void workspaceEntryHonoursExportsThenMainThenIndex() throws IOException {
    touch("p/a/e.js", "p/a/m.js", "p/a/sub/x.js", "p/b/src/m.ts", "p/c/index.js");
    write("package.json", "{'workspaces': {'packages': ['./p/*/']}}");
    write(
        "p/a/package.json",
        "{'name': 'a', 'main': 'm.js', 'exports': {'.': './e.js', './s/*': './sub/*.js'}}");
    write("p/b/package.json", "{'name': '@x/b', 'main': 'dist/m.js'}");
    write("p/c/package.json", "{'name': 'c'}");
    assertThat(resolve("a", "x.js")).isEqualTo("p/a/e.js");
    assertThat(resolve("a/s/x", "x.js")).isEqualTo("p/a/sub/x.js");
    assertThat(resolve("a/m.js", "x.js")).endsWith("the package in p/a has no such entry");
    assertThat(resolve("@x/b", "x.js")).isEqualTo("p/b/src/m.ts");
    assertThat(resolve("c", "x.js")).isEqualTo("p/c/index.js");
  }

  @Test
  void aBuildForOneModuleSystemStandsForItsSource() throws IOException {
    touch("src/index.ts");
    assertThat(resolve("./lib/esm/index.js", "x.js")).isEqualTo("src/index.ts");
  }

  @Test
  void theSourcesOfAFrameworkAreThatFramework() throws IOException {
    touch("src/index.ts");
    write("package.json", "{'name': 'jest-cucumber'}");
    assertThat(resolve("../src", "specs/x.ts")).isEqualTo("package jest-cucumber");
  }

  @Test
  void pnpmMembersAndLinkedFoldersAreLocal() throws IOException {
    touch("p/a/index.js", "p/b/index.js", "shared/index.js");
    write("pnpm-workspace.yaml", "packages:\n  - p/**\n  - '!p/b'");
    write("package.json", "{'dependencies': {'s': 'file:./shared'}}");
    write("p/a/package.json", "{'name': 'a'}");
    write("p/b/package.json", "{'name': 'b'}");
    assertThat(resolve("a", "x.js")).isEqualTo("p/a/index.js");
    assertThat(resolve("b", "x.js")).isEqualTo("package b");
    assertThat(resolve("s", "x.js")).isEqualTo("shared/index.js");
  }

  @Test
  void installedPackageIsReadOnlyWhereDefinitionsNameIt() throws IOException {
    touch("node_modules/steps/index.js");
    assertThat(resolve("steps", "a/x.js")).isEqualTo("package steps");
    assertThat(resolve("./node_modules/steps", "x.js")).isEqualTo("package steps");
    settings.definitions(List.of("node_modules/steps/*.js"));
    assertThat(resolve("steps", "a/x.js")).isEqualTo("node_modules/steps/index.js");
  }

  private String resolve(String specifier, String importer) {
    Workspace workspace =
        new Workspace(FileTree.onDisk(temp.resolve("root")), settings.build(), new ParseCache());
    return switch (new ModuleResolver(workspace, Framework::isModule)
        .resolve(specifier, importer)) {
      case Resolution.File(String path) -> path;
      case Resolution.External(String name) -> "package " + name;
      case Resolution.Unresolved(String reason) -> "unresolved: " + reason;
    };
  }

  private void touch(String... paths) throws IOException {
    for (String path : paths) {
      write(path, "");
    }
  }

  private void write(String path, String text) throws IOException {
    Path file = Files.createDirectories(temp.resolve("root")).resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text.replace('\'', '"'));
  }
}
