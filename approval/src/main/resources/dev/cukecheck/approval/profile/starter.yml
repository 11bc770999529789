# Run this profile with: cukecheck conform --profile <this file> --output reports/conformance
implementation: my-cucumber
version: "0.1.0"
kit: "%s"
# The Messages version that every stream must declare.
protocol: "%s"

# Runs once for each sample, without a shell, inside a scratch copy of the sample's folder.
#   {sample}     the sample's name
#   {folder}     the scratch copy
#   {features}   its feature files, one argument each
#   {arguments}  the words of its *.arguments.txt, one argument each
#   {output}     the file to write the stream to; without it, standard output is the stream
#   {here}       the folder of this profile
command: ["{here}/run-sample", "{sample}", "{output}", "{arguments}", "{features}"]
# Seconds for each sample.
timeout: 60

# Time, ids, paths, line endings, host, source references, error wording and free order are forgiven.
# Anything else needs a reason, and fails the run once it is no longer needed.
allowances: []
#  - name: snippets
#    reason: Snippets are in our own language.

drops: []
#  - path: $.hook.name
#    samples: [hooks-named]
#    reason: Hooks have no names yet.

exclusions: []
#  - samples: [markdown]
#    reason: Markdown is not parsed yet.
