# Needs Node 20 or newer, and `npm ci` in this folder.
implementation: JavaScript
version: 43.1.0
suite: gherkin
kit: 42.0.1
command: [node, "{here}/adapter.mjs"]
