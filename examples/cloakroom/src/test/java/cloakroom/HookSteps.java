package cloakroom;

import static org.junit.jupiter.api.Assertions.assertFalse;

import io.cucumber.java.en.Then;

public class HookSteps {
  private final Cloakroom room;

  public HookSteps(Cloakroom room) {
    this.room = room;
  }

  @Then("the hook for " + CloakroomKt.TICKET + " is free")
  public void hookIsFree(int ticket) {
    assertFalse(room.getHooks().containsKey(ticket));
  }
}
