import java.lang.management.ManagementFactory;
import java.nio.file.*;
import java.util.*;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.QueryBuilder;

/** `index FOLDER DOCUMENTS` or `ask FOLDER QUESTIONS`. */
public class AskLucene {
  static final Analyzer ANALYZER = new EnglishAnalyzer();
  static int hits;

  public static void main(String[] args) throws Exception {
    var directory = FSDirectory.open(Path.of(args[1]));
    var lines = Files.readAllLines(Path.of(args[2]));
    if (args[0].equals("index")) {
      try (var writer = new IndexWriter(directory, new IndexWriterConfig(ANALYZER))) {
        for (var line : lines.subList(1, lines.size())) {
          var cells = line.split("\t", 2);
          writer.addDocument(List.of(new StoredField("id", cells[0]), new TextField("text", cells[1], Field.Store.YES)));
        }
      }
      return;
    }
    var searcher = new IndexSearcher(DirectoryReader.open(directory));
    var timed = lines.subList(lines.size() / 2, lines.size());
    for (int i = 0; i < 2; i++) ask(searcher, lines.subList(0, lines.size() / 2), true);
    double withSnippets = ask(searcher, timed, true);
    double bare = ask(searcher, timed, false);
    System.out.println("{\"hits\":" + hits + ",\"withSnippets\":" + withSnippets + ",\"bare\":" + bare + "}");
  }

  /** Milliseconds of CPU for a question, in this thread alone, so that the compiler is not counted. */
  static double ask(IndexSearcher searcher, List<String> questions, boolean snippets) throws Exception {
    var highlighter = UnifiedHighlighter.builder(searcher, ANALYZER).build();
    var threads = ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadCpuTime();
    hits = 0;
    for (var question : questions) {
      var query = new QueryBuilder(ANALYZER).createBooleanQuery("text", question);
      if (query == null) continue;
      var top = searcher.search(query, 10);
      var stored = searcher.storedFields();
      for (var hit : top.scoreDocs) if (stored.document(hit.doc).get("id") != null) hits++;
      if (snippets) highlighter.highlight("text", query, top);
    }
    return (threads.getCurrentThreadCpuTime() - before) / 1e6 / questions.size();
  }
}
