# frozen_string_literal: true

PRICES = { 'rye' => 4, 'wheat' => 3 }.freeze

ParameterType(name: 'bread', regexp: Regexp.union(PRICES.keys), transformer: ->(name) { name })

Before { @bill = 0 }
