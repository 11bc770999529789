package dev.cukecheck.analyzer.frontend.js.framework;

import dev.cukecheck.analyzer.frontend.kit.PackageTable;
import java.util.regex.Pattern;

/** What an installed package's name says about whether importing it registers steps. */
public final class StepPackages {
  private static final PackageTable TABLE = new PackageTable(StepPackages.class);
  private static final Pattern STEP_LIBRARY =
      Pattern.compile("(^|[-_/.])" + TABLE.anyOf("step-library") + "($|[-_/.])");
  private static final Pattern ABOUT_CUCUMBER = TABLE.pattern("about-cucumber");
  private static final Pattern REPORTING = TABLE.pattern("reporting");
  private static final Pattern TOOLING =
      Pattern.compile(
          TABLE.anyOf("tooling-parts") + "|^" + TABLE.anyOf("tooling-names") + "($|[-/])");
  private static final Pattern FOLDER_LOADER = TABLE.pattern("folder-loaders");
  private static final Pattern ASSET = Pattern.compile("\\." + TABLE.anyOf("assets") + "$");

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
    return FOLDER_LOADER.matcher(specifier).matches();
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
