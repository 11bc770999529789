package cloakroom

const val TICKET = "ticket {int}"

class Cloakroom {
    val hooks = mutableMapOf<Int, String>()
    var takings = 0

    fun leave(
        garment: String,
        fee: Int,
    ) {
        hooks[hooks.size + 1] = garment
        takings += fee
    }
}
