# The runners and languages that are recognised, but whose steps are not read.
#
#   name      as messages call it
#   files     a regex for the names of its step files, or of the files that set it up
#   sign      a regex for what the start of such a file holds
#   features  a regex for what only its feature files hold, if they are no ordinary Gherkin
#   mingles   whether it shares modules with a language that is read, so that lying near its files
#             does not make a feature its own

- name: Karate
  files: 'karate-config.*\.js|pom\.xml|build\.gradle(\.kts)?'
  sign: '\bkarate\.\w+|function\s+fn\b|com\.intuit\.karate|io\.karatelabs'
  features: '^[ \t]*(\*|Given|When|Then|And) +(def \w+ *=|match .* (==|!=|contains) |configure \w+ *=|call(once)? +read ?\(|url [\w''"]\S*$|method (?i:get|post|put|patch|delete)$)'
  mingles: true
- name: Turnip (Ruby)
  files: '.*\.rb'
  sign: '^[ \t]*(steps_for[ (]+:\w+|step[ (]+(''[^''\n]*''|"[^"\n]*")\)? +do\b)'
- name: Spinach (Ruby)
  files: '.*\.rb'
  sign: '^[ \t]*(class [\w:]+ *< *Spinach::Feature|include Spinach::DSL)'
- name: Behat (PHP)
  files: '.*\.php'
  sign: '^use Behat\\|(\* @|#\[)(Given|When|Then)[ (]'
- name: radish (Python)
  files: '.*\.py'
  sign: '^from radish\b'
- name: Lettuce or Aloe (Python)
  files: '.*\.py'
  sign: '^from (lettuce|aloe)\b'
- name: Reqnroll, SpecFlow or TickSpec (F# or Visual Basic)
  files: '.*\.(fs|vb)'
  sign: '<Binding[>,(]|<(Given|When|Then|StepDefinition)\b'
- name: Xunit.Gherkin.Quick (C#)
  files: '.*\.cs'
  sign: '^(global )?using Xunit\.Gherkin\.Quick;'
- name: gocuke or gobdd (Go)
  files: '.*\.go'
  sign: '"github\.com/(regen-network/gocuke|go-bdd/gobdd)"'
- name: Cucumber-JVM with Scala
  files: '.*\.scala'
  sign: '^import (io\.cucumber|cucumber\.api)\.'
  mingles: true
- name: Cucumber-JVM with Groovy
  files: '.*\.groovy'
  sign: '\b(io\.cucumber|cucumber\.api)\.(groovy|java)\.'
  mingles: true
- name: cucumber-rs (Rust)
  files: '.*\.rs'
  sign: '^[ \t]*(use cucumber(_rust)?::|#\[(given|when|then)\()'
- name: Cucumber, Cabbage or WhiteBread (Elixir)
  files: '.*\.exs?'
  sign: '^[ \t]*use (Cucumber\.StepDefinition|Cabbage\.Feature|WhiteBread\.Context)'
- name: gherkin or bdd_widget_test (Dart)
  files: '.*\.dart|pubspec\.yaml'
  sign: 'package:(flutter_)?gherkin/|^ +bdd_widget_test:'
- name: CucumberSwift, Cucumberish or XCTest-Gherkin (Swift)
  files: '.*\.(swift|m)'
  sign: '^[#@]?import [<"]?(CucumberSwift|Cucumberish|XCTest_Gherkin)'
- name: Cucumber-CPP or CWT-Cucumber (C++)
  files: '.*\.(cpp|cc|cxx)'
  sign: '^#include [<"](cucumber-cpp/|cwt/cucumber|cucumber\.hpp)|^(GIVEN|WHEN|THEN)\((\w+, *)?"'
- name: 'Test::BDD::Cucumber (Perl)'
  files: '.*\.p[lm]'
  sign: '^use Test::BDD::Cucumber::StepFile'
# These are looked for in every script, and a regex that starts with a word is found fastest.
- name: jest-cucumber-fusion (JavaScript)
  files: '.*\.[cm]?[jt]sx?'
  sign: 'jest-cucumber-fusion(?<=(from |require\().jest-cucumber-fusion)[''"]'
- name: racejar (JavaScript)
  files: '.*\.[cm]?[jt]sx?'
  sign: 'racejar(?<=(from |require\().racejar)(/\w+)?[''"]'
- name: gherkin-jest (JavaScript)
  files: '.*\.[cm]?[jt]sx?'
  sign: 'gherkin-jest(?<=(from |require\().gherkin-jest)[''"]'
- name: Yadda (JavaScript)
  files: '.*\.[cm]?[jt]sx?'
  sign: 'yadda(?<=(from |require\().yadda)[''"]'
