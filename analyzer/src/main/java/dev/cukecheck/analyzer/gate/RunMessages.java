package dev.cukecheck.analyzer.gate;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what the gate has to say about the run itself, each thing once. */
final class RunMessages {
  private final Set<String> remarks = new LinkedHashSet<>();
  private final Set<String> obstacles = new LinkedHashSet<>();
  private final Set<String> obstaclesIfFailing = new LinkedHashSet<>();

  void remark(String message) {
    remarks.add(message);
  }

  /** Something that makes the run exit 2, once its reports are written. */
  void obstacle(String message) {
    obstacles.add(message);
  }

  /** Something that can only add findings: a run that passes in spite of it has passed. */
  void obstacleIfFailing(String message) {
    obstaclesIfFailing.add(message);
  }

  void settle(boolean failed) {
    obstaclesIfFailing.forEach(message -> add(failed, message));
  }

  void add(boolean isObstacle, String message) {
    (isObstacle ? obstacles : remarks).add(message);
  }

  List<String> remarks() {
    return List.copyOf(remarks);
  }

  List<String> obstacles() {
    return List.copyOf(obstacles);
  }
}
