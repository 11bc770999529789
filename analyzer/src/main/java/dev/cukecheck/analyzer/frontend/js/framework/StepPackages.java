package dev.cukecheck.analyzer.frontend.js.framework;

import java.util.regex.Pattern;

/** What an installed package's name says about whether importing it registers steps. */
public final class StepPackages {
  private static final Pattern STEP_LIBRARY =
      Pattern.compile("(^|[-_/.])(steps|step[-_]?def\\w*|apickli-gherkin)($|[-_/.])");

  private static final Pattern ABOUT_CUCUMBER = Pattern.compile("cucumber|gherkin|\\bbdd\\b");

  /** Reporters have "cucumber" in their names too. */
  private static final Pattern REPORTING =
      Pattern.compile("report|allure|formatter|^@serenity-js/");

  /**
   * Polyfills, loaders, matchers and plug-ins of test tools, which are imported for their effect.
   */
  private static final Pattern TOOLING =
      Pattern.compile(
          "^node:|cypress|playwright|chai|jest|vitest|wdio|webdriver|selenium|testing-library|dotenv"
              + "|polyfill|shim|core-js|babel|swc|register|regenerator|source-map|reflect-metadata"
              + "|driver$|fetch|locale|timezone|^(ts-node|tsx|tsconfig-paths|esbuild|module-alias"
              + "|should|colors|dayjs|moment|rxjs|zone\\.js|zx|expect|mocha|sinon|jsdom|global-jsdom"
              + "|fake-indexeddb|global-agent|dd-trace|@opentelemetry|@angular|server-only|react"
              + "|tslib|colorts|express-async-errors|make-promises-safe|log-timestamp|leaked-handles"
              + "|puppeteer|protractor|appium|nock|lodash|jquery|bluebird|@sentry|@js-joda|@formatjs"
              + "|assert|fs|path|util|process)($|[-/])");

  private static final Pattern ASSET =
      Pattern.compile("\\.(css|s[ac]ss|less|json|svg|png|jpe?g|gif|html|woff2?|d\\.ts)$");

  private StepPackages() {}

  /** Whether the name marks a library of steps, however it is imported. */
  public static boolean isStepLibrary(String specifier) {
    return STEP_LIBRARY.matcher(specifier).find() && !isAsset(specifier);
  }

  /** Whether a package that is imported for its side effects alone could register steps. */
  public static boolean mayRegisterSteps(String specifier) {
    if (isAsset(specifier) || REPORTING.matcher(specifier).find()) {
      return false;
    }
    return isAboutCucumber(specifier) || !TOOLING.matcher(specifier).find();
  }

  /** Whether a package's name or manifest, which lists its dependencies, speaks of a runner. */
  public static boolean isAboutCucumber(String text) {
    return ABOUT_CUCUMBER.matcher(text).find();
  }

  /** Whether a package is one that loads all modules of a folder. */
  public static boolean loadsFolders(String specifier) {
    return specifier.matches("(require|import)-?(dir|directory|all|glob|modules|index)");
  }

  /** Whether the specifier names a file that holds no code. */
  public static boolean isAsset(String specifier) {
    return ASSET.matcher(specifier).find();
  }

  /** Whether the name of a package that is no framework suggests that it brings steps. */
  public static boolean suggestsSteps(String specifier) {
    return isStepLibrary(specifier) || isAboutCucumber(specifier);
  }
}
