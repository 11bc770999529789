package dev.cukecheck.analyzer.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Links definitions without closing a cycle, so that n related ones give n − 1 findings. */
public final class FamilyBuilder {
  private final ComparisonBudget comparisons;
  private final ComparisonBudget.Source source;
  private final Map<ComparedDefinition, ComparedDefinition> parents = new HashMap<>();
  private final List<Link> links = new ArrayList<>();

  public FamilyBuilder(ComparisonBudget comparisons, ComparisonBudget.Source source) {
    this.comparisons = comparisons;
    this.source = source;
  }

  /** Links each member to the earliest one that it is related to. Returns the new links. */
  public List<Link> linkToEarliest(
      List<ComparedDefinition> group, BiPredicate<ComparedDefinition, ComparedDefinition> related) {
    return link(group, related, false);
  }

  /** Links each member to the nearest one before it that it is related to. */
  public void chain(
      List<ComparedDefinition> group, BiPredicate<ComparedDefinition, ComparedDefinition> related) {
    link(group, related, true);
  }

  // Members that are connected already are never compared, which keeps a uniform group linear.
  private List<Link> link(
      List<ComparedDefinition> group,
      BiPredicate<ComparedDefinition, ComparedDefinition> related,
      boolean nearestFirst) {
    int known = links.size();
    var trees = new ArrayList<List<ComparedDefinition>>();
    for (int i = 0; i < group.size(); i++) {
      ComparedDefinition next = group.get(i);
      List<ComparedDefinition> own = null;
      for (Iterator<List<ComparedDefinition>> rest = trees.iterator(); rest.hasNext(); ) {
        List<ComparedDefinition> tree = rest.next();
        if (!join(nearestFirst ? tree.reversed() : tree, next, related)) {
          long size = group.size();
          comparisons.skip(
              source, (size * (size - 1) - i * (i - 1L)) / 2, next.definition().span());
          return List.copyOf(links.subList(known, links.size()));
        }
        if (areConnected(tree.getFirst(), next)) {
          if (own == null) {
            own = tree;
          } else {
            own.addAll(tree);
            rest.remove();
          }
        }
      }
      if (own == null) {
        own = new ArrayList<>();
        trees.add(own);
      }
      own.add(next);
    }
    return List.copyOf(links.subList(known, links.size()));
  }

  /** Links a definition to a tree if it belongs there. False if the budget ran out first. */
  private boolean join(
      List<ComparedDefinition> tree,
      ComparedDefinition next,
      BiPredicate<ComparedDefinition, ComparedDefinition> related) {
    if (areConnected(tree.getFirst(), next)) {
      return true;
    }
    for (ComparedDefinition member : tree) {
      if (!comparisons.admit(source)) {
        return false;
      }
      if (related.test(member, next)) {
        parents.put(rootOf(next), rootOf(member));
        links.add(Link.of(member, next));
        break;
      }
    }
    return true;
  }

  public boolean areConnected(ComparedDefinition a, ComparedDefinition b) {
    return rootOf(a) == rootOf(b);
  }

  private ComparedDefinition rootOf(ComparedDefinition profile) {
    ComparedDefinition root = profile;
    for (ComparedDefinition parent = parents.get(root);
        parent != null;
        parent = parents.get(root)) {
      root = parent;
    }
    if (root != profile) {
      parents.put(profile, root);
    }
    return root;
  }

  /** The links of each set of connected definitions. */
  public List<List<Link>> trees() {
    var trees = new LinkedHashMap<ComparedDefinition, List<Link>>();
    links.forEach(
        link -> trees.computeIfAbsent(rootOf(link.first()), _ -> new ArrayList<>()).add(link));
    return List.copyOf(trees.values());
  }
}
