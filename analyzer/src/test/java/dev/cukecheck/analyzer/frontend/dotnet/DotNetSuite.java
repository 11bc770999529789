package dev.cukecheck.analyzer.frontend.dotnet;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import java.util.stream.Collectors;

/** A test project in memory. */
final class DotNetSuite {
  static final String REQNROLL = "<PackageReference Include='Reqnroll.NUnit' Version='3.0.0'/>";
  static final String SPECFLOW = "<PackageReference Include='SpecFlow.NUnit' Version='3.9.74'/>";

  final TestSuite suite = new TestSuite();

  DotNetSuite(String items) {
    project("Specs/Specs.csproj", items);
  }

  DotNetSuite project(String path, String items) {
    return file(
        path, "<Project Sdk='Microsoft.NET.Sdk'><ItemGroup>" + items + "</ItemGroup></Project>");
  }

  DotNetSuite file(String path, String text) {
    suite.file(path, text);
    return this;
  }

  /** The members start at line 2. */
  DotNetSuite binding(String members) {
    return file("Specs/A.cs", "[Binding] class A {\n" + members + "}");
  }

  /** The steps start at line 3. */
  DotNetSuite scenario(String... steps) {
    return file(
        "Specs/a.feature", "Feature: Bakery\nScenario: Morning\n" + String.join("\n", steps));
  }

  List<Integer> lines(String rule) {
    return suite.places(rule).stream()
        .map(place -> Integer.valueOf(place.substring(place.lastIndexOf(':') + 1)))
        .sorted()
        .toList();
  }

  /** For each step in order, the lines of the definitions that are sure to match and be chosen. */
  List<String> chosen() {
    return suite.analyze().matches().scopes().stream()
        .flatMap(scope -> scope.bindings().stream())
        .map(
            binding ->
                binding.outcome().matching().stream()
                    .map(each -> "" + each.span().line())
                    .collect(Collectors.joining("+")))
        .toList();
  }
}
