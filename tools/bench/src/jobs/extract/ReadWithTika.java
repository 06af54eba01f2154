import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.AutoDetectParser;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.Parser;
import org.apache.tika.sax.BodyContentHandler;

/** Usage: PASSES FILE... Prints, for each file, how many letters it and the files in it hold. */
public class ReadWithTika {
  public static void main(String[] args) {
    Parser parser = new AutoDetectParser();
    for (int left = Integer.parseInt(args[0]); left > 0; left--) {
      for (String file : Arrays.copyOfRange(args, 1, args.length)) {
        String text = read(parser, Path.of(file));
        if (left == 1) System.out.println(text.codePoints().filter(Character::isLetter).count());
      }
    }
  }

  private static String read(Parser parser, Path file) {
    BodyContentHandler text = new BodyContentHandler(-1);
    Metadata metadata = new Metadata();
    ParseContext context = new ParseContext();
    context.set(Parser.class, parser);
    try (InputStream stream = TikaInputStream.get(file, metadata)) {
      parser.parse(stream, text, metadata, context);
    } catch (Exception | LinkageError failure) {
      System.err.println(file + ": " + failure);
    }
    return text.toString();
  }
}
