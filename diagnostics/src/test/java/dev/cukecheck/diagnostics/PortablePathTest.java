package dev.cukecheck.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.cukecheck.diagnostics.render.Sarif;
import java.io.IOException;
import java.nio.file.FileSystem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortablePathTest {
  @ParameterizedTest
  @CsvSource({
    "c:\\SHOP\\runs\\a.ndjson, runs/a.ndjson, runs/a.ndjson",
    "D:\\my runs\\a.ndjson, D:/my runs/a.ndjson, file:///D:/my%20runs/a.ndjson",
    "\\\\server\\share\\a.ndjson, //server/share/a.ndjson, file://server/share/a.ndjson"
  })
  void aPathOfWindowsIsReportedWithSlashes(String file, String spelled, String uri)
      throws IOException {
    var ignoringCase = Configuration.windows().toBuilder().setPathEqualityUsesCanonicalForm(true);
    try (FileSystem windows = Jimfs.newFileSystem(ignoringCase.build())) {
      String path = PortablePath.from(windows.getPath("C:\\shop"), windows.getPath(file));

      assertThat(path).isEqualTo(spelled);
      assertThat(new Sarif("").notice("a gap", Span.ofLine(path, 1)).render())
          .contains("\"uri\": \"" + uri + "\"");
    }
  }
}
