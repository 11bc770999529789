- expression: '@t\ea'
  error: 'Tag expression "@t\ea" could not be parsed because of syntax error: Illegal escape before "e".'
