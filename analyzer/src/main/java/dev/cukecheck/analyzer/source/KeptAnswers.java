package dev.cukecheck.analyzer.source;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Answers to many small questions, which later versions take over for as long as the listing and
 * all that was read for any of them are unchanged. Safe on any thread.
 */
public final class KeptAnswers<Q, A> {
  private final Workspace workspace;
  private final Map<Q, A> answers = new ConcurrentHashMap<>();

  /** Goes on from the latest answers to questions of this type, which must be immutable. */
  @SuppressWarnings("unchecked") // A type of question has one type of answer.
  public static <Q, A> KeptAnswers<Q, A> to(Class<Q> questions, Workspace version) {
    var kept = new KeptAnswers<Q, A>(version.recording());
    var earlier = (KeptAnswers<Q, A>) version.keptAnswers().get(questions);
    if (earlier != null) {
      // The copy comes first, since another thread may still be adding answers and reads.
      kept.answers.putAll(earlier.answers);
      // Comparing asks the new recording all that the earlier one was asked.
      if (!earlier.workspace.standsFor(kept.workspace)) {
        kept.answers.clear();
      }
    }
    version.keptAnswers().put(questions, kept);
    return kept;
  }

  private KeptAnswers(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Whatever an answer depends on must be read through this. */
  public Workspace workspace() {
    return workspace;
  }

  public A get(Q question, Function<Q, A> work) {
    return answers.computeIfAbsent(question, work);
  }
}
