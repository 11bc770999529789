package dev.cukecheck.cli.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SingleJarTest {
  /** Answers from every kind of code that is rewritten. */
  public static final class Answers implements Supplier<List<Object>> {
    record Empty() {}

    record Numbers(boolean z, byte b, char c, short s, int i, long l, float f, double d) {}

    record Pair(Object first, Object second) {}

    interface Kinds {
      static String of(Object value) {
        return switch (value) {
          case null -> "null";
          case String text when text.isEmpty() -> "empty";
          case Pair(Pair _, Object _) -> "nested";
          case String _, Empty _ -> "plain";
          case int[] _ -> "array";
          case Record _ -> "record";
          default -> "other";
        };
      }
    }

    @Override
    public List<Object> get() {
      var values = new ArrayList<Object>(Arrays.asList(null, "", "a", 1, new Empty(), new Empty()));
      for (int twice = 0; twice < 2; twice++) {
        for (int odd = 0; odd <= 8; odd++) {
          values.add(numbers(odd));
        }
        values.addAll(List.of(new Pair(null, "a"), new Pair("a", null), new Pair("a", "a")));
        values.add(new Pair(new Pair(1, 2), 3));
      }
      var answers = new ArrayList<Object>(List.of(Kinds.of(new int[0])));
      for (Object value : values) {
        answers.add(Kinds.of(value));
        if (value != null) {
          answers.add(value.hashCode());
          values.forEach(other -> answers.add(value.equals(other)));
        }
      }
      return answers;
    }

    /** All alike, but for one component. */
    private static Numbers numbers(int odd) {
      return new Numbers(
          odd == 0,
          (byte) (odd == 1 ? -1 : 1),
          odd == 2 ? '\uffff' : 'a',
          (short) (odd == 3 ? -3 : 3),
          odd == 4 ? -4 : 4,
          odd == 5 ? 1L << 40 : 0,
          odd == 6 ? -0f : 0f,
          odd == 7 ? Double.NaN : 0);
    }
  }

  @Test
  void rewrittenCodeAnswersAsTheJvmsOwnDoes() throws ReflectiveOperationException {
    Class<?> rewritten = new Rewriting().loadClass(Answers.class.getName());
    assertThat(rewritten).isNotEqualTo(Answers.class);
    assertThat(((Supplier<?>) rewritten.getConstructor().newInstance()).get())
        .isEqualTo(new Answers().get());
  }

  @ParameterizedTest
  @ValueSource(classes = {Answers.Numbers.class, Answers.Kinds.class})
  void onlyToStringIsLeftForTheJvmToGenerate(Class<?> type) {
    byte[] rewritten = SingleJar.rewrite(classFile(type.getName())).orElseThrow();
    assertThat(
            ClassFile.of().parse(rewritten).methods().stream()
                .flatMap(method -> method.code().orElseThrow().elementStream())
                .filter(InvokeDynamicInstruction.class::isInstance)
                .map(call -> ((InvokeDynamicInstruction) call).name().stringValue()))
        .isSubsetOf("toString");
  }

  @Test
  void anOldClassBecomesAValidNewerOne() {
    byte[] rewritten = SingleJar.rewrite(classFile(CommandLine.class.getName())).orElseThrow();
    assertThat(ClassFile.of().parse(rewritten).majorVersion()).isEqualTo(ClassFile.JAVA_7_VERSION);
    assertThat(ClassFile.of().verify(rewritten)).isEmpty();
  }

  private static final class Rewriting extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith(SingleJarTest.class.getName())) {
        return SingleJarTest.class.getClassLoader().loadClass(name);
      }
      Class<?> loaded = findLoadedClass(name);
      byte[] code = SingleJar.rewrite(classFile(name)).orElse(classFile(name));
      return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
  }

  private static byte[] classFile(String name) {
    try (InputStream in =
        SingleJarTest.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
