expression: ^(hot )?(tea)$
text: tea
expected_args:
  -
  - tea
