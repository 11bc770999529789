- expression: "@tea or @milk and @hot"
  formatted: ( @tea or ( @milk and @hot ) )
- expression: not @hot
  formatted: not ( @hot )
