package cloakroom

import io.cucumber.java8.En

class GuestSteps(
    private val room: Cloakroom,
) : En {
    init {
        for ((garment, fee) in listOf("coat" to 2, "hat" to 1)) {
            Given("a guest has left a $garment") { room.leave(garment, fee) }
        }
        When("a guest hands in $TICKET") { ticket: Int -> room.hooks.remove(ticket) }
    }
}
