expression: tea
expected_tokens:
  - { type: START_OF_LINE, start: 0, end: 0, text: "" }
  - { type: TEXT, start: 0, end: 3, text: tea }
  - { type: END_OF_LINE, start: 3, end: 3, text: "" }
