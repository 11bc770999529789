package dev.cukecheck.stream.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IdTableTest {
  @Test
  void actsAsAMapWhileItGrowsAndHashesCollide() {
    var random = new Random(1);
    var table = new IdTable();
    var map = new HashMap<String, Declared>();
    for (int line = 0; line < 20_000; line++) {
      // "Aa" and "BB" have the same hash.
      String id = (random.nextBoolean() ? "Aa" : "BB") + random.nextInt(5_000);
      var thing = new Declared(Declared.Kind.TAG, line);

      assertThat(table.get(id)).isSameAs(map.get(id));
      assertThat(table.put(id, thing)).isSameAs(map.put(id, thing));
    }
  }
}
