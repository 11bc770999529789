expression: tea
expected_ast:
  type: EXPRESSION_NODE
  start: 0
  end: 3
  nodes:
    - { type: TEXT_NODE, start: 0, end: 3, token: tea }
