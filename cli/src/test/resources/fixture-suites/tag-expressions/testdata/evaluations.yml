- expression: "@tea and not @milk"
  tests:
    - { variables: ["@tea"], result: true }
    - { variables: ["@tea", "@milk"], result: false }
