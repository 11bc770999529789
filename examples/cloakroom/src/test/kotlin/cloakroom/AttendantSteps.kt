package cloakroom

import io.cucumber.java.en.Then
import org.junit.jupiter.api.Assertions.assertEquals

class AttendantSteps(
    private val room: Cloakroom,
) {
    @Then("""^the till holds \$(\d+)$""")
    fun `the till holds`(dollars: Int) = assertEquals(dollars, room.takings)
}
