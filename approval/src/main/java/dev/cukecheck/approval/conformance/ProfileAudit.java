package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.profile.ConformanceProfile.Grant;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.SampleResult.UsedAllowance;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.kit.Kit;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/** Finds what a profile asks for in vain. It stays silent where a sample could not be compared. */
record ProfileAudit(ConformanceProfile profile, Kit kit, SortedMap<String, SampleResult> results) {

  List<String> problems() {
    var problems = new ArrayList<String>();
    for (String name : profile.namedSamples()) {
      if (!results.containsKey(name)) {
        problems.add(kit.unknownSample(name, results.keySet()));
      }
    }
    for (SampleResult result : results.values()) {
      if (result.status().isApproved() && !result.exclusion().isEmpty()) {
        problems.add(
            "the exclusion of `" + result.sample() + "` is no longer needed: it is approved");
      }
    }
    for (Grant grant : profile.grants()) {
      String stale = "the allowance `" + grant.allowance().name() + "` is no longer needed";
      if (grant.samples().isEmpty()) {
        // What an excluded sample would need is no reason to forgive it in all the others.
        List<SampleResult> claimed =
            results.values().stream().filter(each -> each.status() != Status.EXCLUDED).toList();
        if (claimed.stream().allMatch(result -> doesWithout(grant, result))) {
          problems.add(stale + " by any sample");
        }
      }
      for (String name : grant.samples()) {
        SampleResult result = results.get(name);
        if (result != null && doesWithout(grant, result)) {
          problems.add(stale + " for `" + name + "`");
        }
      }
    }
    return problems;
  }

  private static boolean doesWithout(Grant grant, SampleResult result) {
    boolean compared =
        result.status() != Status.NOT_RUN
            && result.breakdown() == null
            && result.evidence().violations().isEmpty();
    return compared
        && !result
            .allowances()
            .contains(new UsedAllowance(grant.allowance().name(), grant.reason()));
  }
}
