package dev.cukecheck.analyzer.similarity.pairs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Links definitions without closing a cycle, so that n related ones give n − 1 findings. */
public final class Forest {
  private final Comparisons comparisons;
  private final Comparisons.Source source;
  private final Map<Profile, Profile> parents = new HashMap<>();
  private final List<Link> links = new ArrayList<>();

  public Forest(Comparisons comparisons, Comparisons.Source source) {
    this.comparisons = comparisons;
    this.source = source;
  }

  /** Links each member to the earliest one that it is related to. Returns the new links. */
  public List<Link> linkToEarliest(List<Profile> group, BiPredicate<Profile, Profile> related) {
    return link(group, related, false);
  }

  /** Links each member to the nearest one before it that it is related to. */
  public void chain(List<Profile> group, BiPredicate<Profile, Profile> related) {
    link(group, related, true);
  }

  // Members that are connected already are never compared, which keeps a uniform group linear.
  private List<Link> link(
      List<Profile> group, BiPredicate<Profile, Profile> related, boolean nearestFirst) {
    int known = links.size();
    var trees = new ArrayList<List<Profile>>();
    for (int i = 0; i < group.size(); i++) {
      Profile next = group.get(i);
      List<Profile> own = null;
      for (Iterator<List<Profile>> rest = trees.iterator(); rest.hasNext(); ) {
        List<Profile> tree = rest.next();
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
  private boolean join(List<Profile> tree, Profile next, BiPredicate<Profile, Profile> related) {
    if (areConnected(tree.getFirst(), next)) {
      return true;
    }
    for (Profile member : tree) {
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

  public boolean areConnected(Profile a, Profile b) {
    return rootOf(a) == rootOf(b);
  }

  private Profile rootOf(Profile profile) {
    Profile root = profile;
    for (Profile parent = parents.get(root); parent != null; parent = parents.get(root)) {
      root = parent;
    }
    if (root != profile) {
      parents.put(profile, root);
    }
    return root;
  }

  /** The links of each set of connected definitions. */
  public List<List<Link>> trees() {
    var trees = new LinkedHashMap<Profile, List<Link>>();
    links.forEach(
        link -> trees.computeIfAbsent(rootOf(link.first()), _ -> new ArrayList<>()).add(link));
    return List.copyOf(trees.values());
  }
}
