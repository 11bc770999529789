namespace Parking;

public enum Vehicle { Car, Van }

public record Ticket(Vehicle Vehicle, bool HasPermit)
{
    public int Fee(TimeSpan stay) =>
        HasPermit ? 0 : (int)Math.Ceiling(stay.TotalHours) * (Vehicle == Vehicle.Van ? 3 : 2);
}
