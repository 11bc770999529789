package dev.cukecheck.analyzer.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jcodings.EncodingDB;
import org.jcodings.Ptr;
import org.jcodings.transcode.EConv;
import org.jcodings.transcode.EConvFlags;
import org.jcodings.transcode.TranscoderDB;

/**
 * Decodes a file that names its encoding, with Ruby's names and tables, some of which Java lacks.
 */
public final class DeclaredEncoding {
  private static final int MAX_UTF8_BYTES = 4;

  private DeclaredEncoding() {}

  /** The text; read as UTF-8 if Ruby has no such encoding, or nothing to convert. */
  public static String decode(byte[] bytes, String name) {
    EncodingDB.Entry alias = EncodingDB.getAliases().get(name.getBytes(UTF_8));
    EConv converter =
        TranscoderDB.open(
            alias == null ? name : alias.getEncoding().toString(),
            "UTF-8",
            EConvFlags.INVALID_REPLACE | EConvFlags.UNDEF_REPLACE);
    if (converter == null) {
      return new String(bytes, UTF_8);
    }
    var converted = new byte[bytes.length * MAX_UTF8_BYTES];
    var end = new Ptr();
    converter.convert(bytes, new Ptr(), bytes.length, converted, end, converted.length, 0);
    return new String(converted, 0, end.p, UTF_8);
  }
}
