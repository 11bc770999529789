expression: "{biginteger} leaves"
text: 123456789012345678901 leaves
expected_args: ["123456789012345678901"]
