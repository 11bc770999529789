expression: cup(s)
expected_regex: ^cup(?:s)?$
