package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jgit.internal.storage.file.ObjectDirectory;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;

/** A project with what real ones have and the examples lack: Git, scripts and configuration. */
final class TrainingProject {
  private static final String STEPS = "require('@cucumber/cucumber').Given('%s', () => pay());";
  private static final String FEATURE = "Feature: F\n@quick\nScenario: S\nGiven I pay\n";
  private static final Map<String, String> FILES =
      Map.of(
          ".git/HEAD",
          "ref: refs/heads/main\n",
          ".gitignore",
          "node_modules/\n*.log\nout*\n/a/**/b?\n",
          "package.json",
          """
          {"name": "a", "main": "out/till.js", "files": ["out"], "exports": {".": "./out/till.js"},
           "scripts": {"test": "npm run unit && cypress run", "unit": "cucumber-js -p quick"},
           "devDependencies": {"@cucumber/cucumber": "^12", "cypress": "^15",
             "@badeball/cypress-cucumber-preprocessor": "^23"}}
          """,
          "tsconfig.json",
          """
          {"compilerOptions": {"baseUrl": ".", "outDir": "out", "paths": {"@/*": ["./*"]}}}
          """,
          "cucumber.js",
          """
          const path = require('node:path');
          const common = {paths: ['*.feature'],
            require: ['*.ts', path.join(__dirname, 'a.js'), 'out/**/*.js']};
          module.exports = {default: common, quick: {...common, tags: '@quick and not @manual'}};
          """,
          "till.ts",
          """
          import {Before, When} from '@cucumber/cucumber';
          export class Till { constructor(private sum = 0) {} async add(n: number) { this.sum += n; } }
          Before({tags: '@quick'}, async function () { this.till = new Till(process.env.SUM); });
          ['add', 'remove'].forEach((verb) => When(`I ${verb} {int}`, (n: number) => this.till.add(n)));
          """,
          "cypress.config.ts",
          """
          import {defineConfig} from 'cypress';
          export default defineConfig({e2e: {specPattern: 'cypress/**/*.feature'}});
          """,
          "cypress/e2e/b.feature",
          FEATURE,
          "cypress/e2e/b.ts",
          """
          import {Given} from '@badeball/cypress-cucumber-preprocessor';
          import {Till} from '@/till';
          import * as till from '../../till';
          Given(/^I (?:pay|owe)$/, () => { cy.get('#pay').click().then(() => new Till()); });
          """,
          "a.feature",
          FEATURE);

  private final Path git;

  /** Writes the project, in a repository that has no commit yet. */
  TrainingProject(Path root) throws IOException {
    git = root.resolve(".git");
    Files.createDirectories(git.resolve("objects/pack"));
    Files.createDirectories(git.resolve("refs/heads"));
    for (var file : FILES.entrySet()) {
      Path path = root.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }
    Files.writeString(Files.createDirectory(root.resolve("out")).resolve("c.js"), "");
    Files.writeString(root.resolve("a.js"), STEPS.formatted("I owe"));
  }

  /** Commits a version in which a step still ran. It goes into a pack, as a clone's objects do. */
  void commitEarlierVersion() throws IOException {
    try (Repository repository = new FileRepositoryBuilder().setGitDir(git.toFile()).build();
        ObjectInserter pack =
            ((ObjectDirectory) repository.getObjectDatabase()).newPackInserter()) {
      var tree = new TreeFormatter();
      tree.append("a.feature", FileMode.REGULAR_FILE, blob(pack, FEATURE));
      tree.append("a.js", FileMode.REGULAR_FILE, blob(pack, STEPS.formatted("I pay")));
      String text =
          "tree %s\nauthor a <a> 0 +0000\ncommitter a <a> 0 +0000\n\n"
              .formatted(pack.insert(tree).name());
      ObjectId commit = pack.insert(Constants.OBJ_COMMIT, text.getBytes(UTF_8));
      pack.flush();
      Files.writeString(git.resolve("refs/heads/main"), commit.name());
    }
  }

  private static ObjectId blob(ObjectInserter pack, String text) throws IOException {
    return pack.insert(Constants.OBJ_BLOB, text.getBytes(UTF_8));
  }
}
