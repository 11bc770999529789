expression: "{int} cups"
text: some cups
expected_args:
