package dev.cukecheck.analyzer.frontend.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SourceFileTest {
  private static SourceFile parse(String text) {
    return SourceFile.parse("a.js", text, Grammar.JAVASCRIPT);
  }

  @Test
  void copiesTypesAndFieldsAndSetsCommentsAside() {
    SourceFile file = parse("f(/* why */ x)");

    assertThat(file.root())
        .hasToString(
            "(program (expression_statement (call_expression function: (identifier)"
                + " arguments: (arguments (identifier)))))");
    assertThat(file.comments()).extracting(SyntaxNode::text).containsExactly("/* why */");
    assertThat(file.errors()).isEmpty();
  }

  @Test
  void carriageReturnsAloneEndLinesAndComments() {
    SourceFile file = SourceFile.parse("A.java", "// why\r\rclass A {}\r", Grammar.JAVA);

    assertThat(file.root().children())
        .extracting(node -> node.span().place())
        .containsExactly("A.java:3");
  }

  @Test
  void offsetsIndexTheTextInAnyScript() {
    assertThat(parse("'é漢😀\0' + größe").root().anyMatch(node -> node.text().equals("größe")))
        .isTrue();
  }

  @Test
  void listsWhatIsMissingAndWhatDidNotParse() {
    assertThat(parse("if (a { b }").errors()).extracting(SyntaxNode::type).containsExactly(")");
    assertThat(parse("a; )").errors()).extracting(SyntaxNode::type).containsExactly("ERROR");
  }

  @ParameterizedTest
  @EnumSource
  void everyGrammarReadsAnEmptyFile(Grammar grammar) {
    SourceFile file = SourceFile.parse("a", "", grammar);

    assertThat(file.root().allChildren()).isEmpty();
    assertThat(file.errors()).isEmpty();
  }
}
