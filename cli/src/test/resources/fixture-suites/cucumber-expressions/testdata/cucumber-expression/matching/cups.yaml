expression: "{int} cup(s) of {string}"
text: 2 cups of "thé"
expected_args: [2, thé]
