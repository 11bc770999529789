# Needs Node 20 or newer, and `npm ci` in this folder.
implementation: JavaScript
version: 11.2.0
suite: tag-expressions
kit: 11.0.1
command: [node, "{here}/adapter.mjs"]
