package dev.cukecheck.analyzer.frontend.js.handler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsHandlersTest {
  private static final Map<String, String> IMPORTS =
      Map.of("chai", "chai", "check", "./support", "verify", "vitest");
  private static final OuterNames OUTER =
      new OuterNames() {
        @Override
        public Code.Name identify(String name) {
          String exported = name.equals("check") || name.equals("verify") ? "expect" : name;
          return new Code.Name(exported, IMPORTS.getOrDefault(name, ""));
        }

        @Override
        public Optional<Code.Literal> constant(List<String> path) {
          return path.equals(List.of("HOME")) || path.equals(List.of("Urls", "home"))
              ? Optional.of(new Code.Literal(Code.Literal.Type.STRING, "/home"))
              : Optional.empty();
        }

        @Override
        public boolean isImportedFrom(String name, List<String> specifiers) {
          return specifiers.contains(IMPORTS.getOrDefault(name, ""));
        }
      };

  @ParameterizedTest
  @CsvSource(
      delimiter = '≡',
      quoteCharacter = '§',
      textBlock =
          """
          (a) => { const b = f(a); g(b) }          ≡ function (x) { let y = f(x,); /* c */ g(y); }
          a => f(a)                                ≡ async (b) => { return (f(b)); }
          () => f('a\\x41', 1_000, -0x10)          ≡ () => f("aA", 1e3, -16)
          () => go(HOME, Urls.home, `${HOME}/a`)   ≡ () => go('/home', '/home', '/home/a')
          () => a['b'].c                           ≡ () => a.b["c"]
          (x) => f({ x, 'y': 1 })                  ≡ (z) => f({ x: z, y: 1 })
          ({ page, api }) => page.go(api)          ≡ ({ api: a, page }) => page.go(a)
          (x) => { if (x) f(); else g() }          ≡ (x) => { if (x) { f() } else { g() } }
          () => { for (const a of b) f(a) }        ≡ () => { for (let c of b) { f(c) } }
          () => { { var a = 1 } f(a) }             ≡ () => { { var b = 1 } f(b) }
          () => { try { f() } catch (e) { g(e) } } ≡ () => { try { f() } catch (x) { g(x) } }
          () => { h(); function h() {} }           ≡ () => { k(); function k() {} }
          () => { const { a } = f(); g(a) }        ≡ () => { const { a: b } = f(); g(b) }
          () => expect(a).toBe(1)                  ≡ () => chai.expect(a).toBe(1)
          () => expect(a).toBe(1)                  ≡ () => verify(a).toBe(1)
          () => new A                              ≡ () => new A()
          """)
  void spellingIsImmaterial(String left, String right) {
    assertThat(code(left, Grammar.JAVASCRIPT)).isEqualTo(code(right, Grammar.JAVASCRIPT));
    assertThat(code(left, Grammar.TYPESCRIPT)).isEqualTo(code(right, Grammar.JAVASCRIPT));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '≠',
      quoteCharacter = '§',
      textBlock =
          """
          (a, b) => f(a)                    ≠ (a, b) => f(b)
          ({ page }) => page.go()           ≠ ({ admin }) => admin.go()
          (x) => f({ x })                   ≠ (y) => f({ y })
          (HOME) => go(HOME)                ≠ (a) => go(HOME)
          () => { { const a = 1 } f(a) }    ≠ () => { { const b = 1 } f(b) }
          () => a + b                       ≠ () => a - b
          () => a++                         ≠ () => ++a
          () => a?.b                        ≠ () => a.b
          () => a?.()                       ≠ () => a()
          () => { for (a of b) f() }        ≠ () => { for (a in b) f() }
          () => { const [, a] = f(); g(a) } ≠ () => { const [a] = f(); g(a) }
          async () => { await f() }         ≠ async () => { f() }
          () => f(1)                        ≠ () => f('1')
          (a = 1) => f(a)                   ≠ (a = 2) => f(a)
          () => expect(a).not.toBe(1)       ≠ () => expect(a).toBe(1)
          () => expect(a).to.be.true        ≠ () => expect(a).to.be.false
          () => check(a).toBe(1)            ≠ () => expect(a).toBe(1)
          """)
  void meaningIsKept(String left, String right) {
    for (Grammar grammar : List.of(Grammar.JAVASCRIPT, Grammar.TYPESCRIPT)) {
      assertThat(code(left, grammar)).isNotEqualTo(code(right, grammar));
    }
  }

  @Test
  void everyLineEndingInATemplateIsALineFeed() {
    assertThat(code("() => f(`a\r\nb\rc\nd`)", Grammar.JAVASCRIPT))
        .isEqualTo(code("() => f('a\\nb\\nc\\nd')", Grammar.JAVASCRIPT));
  }

  @Test
  void typesAreDropped() {
    String typed =
        "function <T>(this: World, a: string, b?: number, c: T = 1) {"
            + " const d: X = f<T>(a as Y, b!, <Z>c); }";
    assertThat(code(typed, Grammar.TYPESCRIPT))
        .isEqualTo(code("function (a, b, c = 1) { const d = f(a, b, c) }", Grammar.JAVASCRIPT));
  }

  @Test
  void aConfiguredModuleIsTrusted() {
    Handler handler =
        lower("() => { check.soft(a).not.toBe(true) }", Grammar.JAVASCRIPT, "./support")
            .orElseThrow();
    assertThat(handler.code().body())
        .containsExactly(
            new Code.Assertion(
                new Code.Name("a", ""),
                List.of("soft", "not", "toBe"),
                List.of(new Code.Literal(Code.Literal.Type.OTHER, "true"))));
  }

  @Test
  void aSyntaxErrorLeavesNothingToCompare() {
    assertThat(lower("() => { f(1 2) }", Grammar.JAVASCRIPT)).isEmpty();
  }

  private static Code code(String source, Grammar grammar) {
    return lower(source, grammar).orElseThrow().code();
  }

  private static Optional<Handler> lower(String source, Grammar grammar, String... trusted) {
    var statement = SourceFile.parse("a.js", "x = " + source, grammar).root().children().getFirst();
    return JsHandlers.lower(
        statement.children().getFirst().field("right"), OUTER, List.of(trusted));
  }
}
