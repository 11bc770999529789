package dev.cukecheck.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModulesTest {
  @TempDir Path root;

  @Test
  void climbsOnlyToParentsThatBuildTheModule() {
    MavenProject company = project("", "other");
    MavenProject shop = project("shop", "tests/");
    MavenProject tests = project("shop/tests", "web/pom.xml");
    MavenProject web = project("shop/tests/web");
    shop.setParent(company);
    tests.setParent(shop);
    web.setParent(tests);

    assertThat(Modules.outermost(web)).isSameAs(shop);
  }

  @Test
  void theRootHoldsModulesThatLieBesideTheirParent() {
    assertThat(Modules.commonFolder(List.of(project("a/parent"), project("a/parent/../web"))))
        .isEqualTo(root.resolve("a"));
  }

  private MavenProject project(String folder, String... modules) {
    var project = new MavenProject();
    project.setFile(root.resolve(folder).resolve("pom.xml").toFile());
    project.getModules().addAll(List.of(modules));
    return project;
  }
}
