# cukecheck's own analyzer as an implementation: it reads each sample's TypeScript, and runs none.
implementation: cukecheck-dry-run
kit: 31.0.2
protocol: 35.0.0
command: [../../../cukecheck, dry-run, .]

allowances:
  - name: static
    reason: The analyzer runs no code.
