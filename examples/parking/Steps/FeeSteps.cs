using NUnit.Framework;
using Reqnroll;

namespace Parking.Steps;

[Binding]
public class FeeSteps
{
    private Ticket? _ticket;
    private int _fee;

    [Given("a {Vehicle} has entered")]
    public void Enter(Vehicle vehicle) => _ticket = new Ticket(vehicle, HasPermit: false);

    [Given("a {Vehicle} has entered"), Scope(Tag = "resident")]
    public void EnterWithPermit(Vehicle vehicle) => _ticket = new Ticket(vehicle, HasPermit: true);

    [When("it stays for {TimeSpan}")]
    public void Stay(TimeSpan stay) => _fee = _ticket!.Fee(stay);

    [Then]
    public void Then_the_fee_is_AMOUNT_euros(int amount) => Assert.That(_fee, Is.EqualTo(amount));

    [StepArgumentTransformation(@"(\d+) (minutes|hours)")]
    public static TimeSpan Duration(int count, string unit) =>
        TimeSpan.FromMinutes(unit == "hours" ? count * 60 : count);
}
