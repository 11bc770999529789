# Get the fixtures once with: cukecheck kit sync --suite %1$s
# Run this profile with: cukecheck conform --profile <this file> --output reports/conformance
implementation: my-library
version: "0.1.0"
suite: %1$s
# The version of the suite.
kit: "%2$s"

# Starts the adapter, once for all samples, without a shell, in the folder of this profile.
# It reads one JSON request from each line of standard input, and answers each with one line.
command: [./adapter]
# Seconds for each answer.
timeout: 20

# Each entry below needs a reason, and fails the run once it is no longer needed.
# `cukecheck conform --accept` adds the samples that fail today.
exclusions: []
