from behave import given, register_type, then, when
from parse_type import TypeBuilder

LITRES_NEEDED = {"tomatoes": 5, "thyme": 1}

register_type(Crop=TypeBuilder.make_choice(LITRES_NEEDED))


@given("a bed of {crop:Crop}")
def plant(context, crop):
    context.thirst = LITRES_NEEDED[crop]


@given("a bed of {crop:w} after a downpour")
def plant_before_rain(context, crop):
    context.execute_steps(f"""
        Given a bed of {crop}
        When I pour 20 litres on it
    """)


@when("I pour {litres:d} litres on it")
def pour(context, litres):
    context.thirst -= litres


@then("the soil is {state:w}")
def check_soil(context, state):
    assert state == ("dry" if context.thirst > 0 else "moist")
