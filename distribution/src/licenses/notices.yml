# The notices of bundled libraries whose jars hold no licence. The build fails for a jar or a
# native library that has neither.
#
#   covers     a jar's name without its version, or "native" and a library's without its platform
#   files      the makers' own texts, from a package that manifest.json or pom.xml pins; of a Java
#              source, the first comment
#   licence    where no package of the makers has the text: its SPDX id, for the standard text
#   copyright  the years and holders that the library's source states

- name: dk.brics.automaton
  source: https://github.com/cs-au-dk/dk.brics.automaton
  covers: [automaton.jar]
  files: [maven/dk/brics/automaton/Automaton.java, maven/dk/brics/automaton/AutomatonMatcher.java]

- name: Error Prone annotations
  source: https://github.com/google/error-prone
  covers: [error_prone_annotations.jar]
  licence: Apache-2.0
  copyright: [2015 The Error Prone Authors]

- name: Gson
  source: https://github.com/google/gson
  covers: [gson.jar]
  licence: Apache-2.0
  copyright: [2008 Google LLC]

- name: Internet Time Utility
  source: https://github.com/ethlo/itu
  covers: [itu.jar]
  licence: Apache-2.0
  copyright: [2017 Morten Haraldsen (ethlo)]

- name: JavaEWAH
  source: https://github.com/lemire/javaewah
  covers: [JavaEWAH.jar]
  licence: Apache-2.0
  copyright:
    - 2009-2016 Daniel Lemire, Cliff Moon, David McIntosh, Robert Becho, Google Inc., Veronika Zenz,
      Owen Kaser, Gregory Ssi-Yan-Kai, Rory Graves

- name: JCodings
  source: https://github.com/jruby/jcodings
  covers: [jcodings.jar]
  licence: MIT
  copyright: [2025 JRuby Team]

- name: JGit
  source: https://github.com/eclipse-jgit/jgit
  covers: [org.eclipse.jgit.jar]
  licence: BSD-3-Clause
  copyright:
    - 2007 Eclipse Foundation, Inc. and its licensors

- name: SHA-1 UbcCheck, in JGit
  source: https://github.com/eclipse-jgit/jgit
  covers: [org.eclipse.jgit.jar]
  licence: MIT
  copyright:
    - 2017 Marc Stevens, Dan Shumow

- name: Joni
  source: https://github.com/jruby/joni
  covers: [joni.jar]
  licence: MIT
  copyright: [2017 JRuby Team]

- name: JSON Schema Validator
  source: https://github.com/networknt/json-schema-validator
  covers: [json-schema-validator.jar]
  licence: Apache-2.0
  copyright:
    - 2016 and onwards Network New Technologies Inc.
    - 2001-2023 The Apache Software Foundation, for the parts from Apache Commons Validator

- name: JSpecify
  source: https://github.com/jspecify/jspecify
  covers: [jspecify.jar]
  licence: Apache-2.0
  copyright: [2018-2022 The JSpecify Authors]

# It offers a choice of EPL-2.0 and this licence.
- name: LSP4J
  source: https://github.com/eclipse-lsp4j/lsp4j
  covers: [org.eclipse.lsp4j.jar, org.eclipse.lsp4j.jsonrpc.jar]
  licence: BSD-3-Clause
  copyright: [2016-2018 TypeFox and others, 2022 KamasamaK and others]

- name: picocli
  source: https://github.com/remkop/picocli
  covers: [picocli.jar]
  licence: Apache-2.0
  copyright: [2017 Remko Popma]

- name: RE2/J
  source: https://github.com/google/re2j
  covers: [re2j.jar]
  licence: BSD-3-Clause
  copyright: [2009 The Go Authors. All rights reserved.]

- name: SnakeYAML Engine
  source: https://bitbucket.org/snakeyaml/snakeyaml-engine
  covers: [snakeyaml-engine.jar]
  licence: Apache-2.0
  copyright: [2018 SnakeYAML, 2008 Google Inc.]

- name: Unicode character data
  source: https://www.unicode.org
  covers: [automaton.jar, jcodings.jar, json-schema-validator.jar, re2j.jar]
  licence: Unicode-3.0
  copyright:
    - Unicode, Inc.

- name: Tree-sitter NG, the Java wrappers of the parsers
  source: https://github.com/bonede/tree-sitter-ng
  covers:
    - tree-sitter.jar
    - tree-sitter-c-sharp.jar
    - tree-sitter-go.jar
    - tree-sitter-java.jar
    - tree-sitter-javascript.jar
    - tree-sitter-kotlin.jar
    - tree-sitter-python.jar
    - tree-sitter-ruby.jar
    - tree-sitter-tsx.jar
    - tree-sitter-typescript.jar
  licence: MIT
  copyright: [2018-2023 Wang Liang]

- name: Tree-sitter
  source: https://github.com/tree-sitter/tree-sitter
  covers: [native tree-sitter, native tree-sitter-optimized]
  files:
    - npm/web-tree-sitter/0.26.6/LICENSE
    - npm/tree-sitter/0.25.1/LICENSE
    - npm/tree-sitter/0.25.1/vendor/tree-sitter/lib/src/unicode/LICENSE

- name: The runtime of mingw-w64, in the parsers for Windows
  source: https://www.mingw-w64.org
  covers: [native tree-sitter, native tree-sitter-optimized]
  licence: ZPL-2.1
  copyright: [2009 - 2013 by the mingw-w64 project]

- name: The runtime of the Zig compiler, in the parsers
  source: https://ziglang.org
  covers: [native tree-sitter, native tree-sitter-optimized]
  licence: MIT
  copyright: [Zig contributors]

- name: Tree-sitter grammar for C#
  source: https://github.com/tree-sitter/tree-sitter-c-sharp
  covers: [native tree-sitter-c-sharp]
  files: [npm/tree-sitter-c-sharp/0.23.1/LICENSE]

- name: Tree-sitter grammar for Go
  source: https://github.com/tree-sitter/tree-sitter-go
  covers: [native tree-sitter-go]
  files: [npm/tree-sitter-go/0.25.0/LICENSE]

- name: Tree-sitter grammar for Java
  source: https://github.com/tree-sitter/tree-sitter-java
  covers: [native tree-sitter-java]
  files: [npm/tree-sitter-java/0.23.5/LICENSE]

- name: Tree-sitter grammar for JavaScript
  source: https://github.com/tree-sitter/tree-sitter-javascript
  covers: [native tree-sitter-javascript]
  files: [npm/tree-sitter-javascript/0.25.0/LICENSE]

- name: Tree-sitter grammar for Kotlin
  source: https://github.com/fwcd/tree-sitter-kotlin
  covers: [native tree-sitter-kotlin]
  files: [npm/tree-sitter-kotlin/0.3.8/LICENSE]

- name: Tree-sitter grammar for Python
  source: https://github.com/tree-sitter/tree-sitter-python
  covers: [native tree-sitter-python]
  files: [npm/tree-sitter-python/0.25.0/LICENSE]

- name: Tree-sitter grammar for Ruby
  source: https://github.com/tree-sitter/tree-sitter-ruby
  covers: [native tree-sitter-ruby]
  files: [npm/tree-sitter-ruby/0.23.1/LICENSE]

- name: Tree-sitter grammar for TypeScript and TSX
  source: https://github.com/tree-sitter/tree-sitter-typescript
  covers: [native tree-sitter-typescript, native tree-sitter-tsx]
  files: [npm/tree-sitter-typescript/0.23.2/LICENSE]
