- id: cukecheck
  name: cukecheck
  description: Finds duplicate, ambiguous, unused and undefined Cucumber steps.
  entry: cukecheck analyze
  language: script
  # Steps are compared across the whole suite, and deleting a file can cause a finding too.
  pass_filenames: false
  always_run: true
