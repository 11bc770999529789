# Needs Node 20 or newer, and `npm ci` in this folder.
implementation: JavaScript
version: 20.2.0
suite: cucumber-expressions
kit: 20.1.0
command: [node, "{here}/adapter.mjs"]

exclusions:
  - samples: [matching-matches-long]
    reason: A long becomes a Number, which loses its last digits.
