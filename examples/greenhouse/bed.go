// Package greenhouse keeps track of what grows in a bed, and of how moist its soil is.
package greenhouse

const dailyLoss = 10

// Bed is a patch of soil. Its moisture is a percentage.
type Bed struct {
	Plants   []string
	Moisture int
}

// Water moistens the soil, which takes no more once it is soaked.
func (b *Bed) Water(percent int) {
	b.Moisture = min(100, b.Moisture+percent)
}

// Wait lets the plants drink for some days.
func (b *Bed) Wait(days int) {
	b.Moisture = max(0, b.Moisture-days*dailyLoss*len(b.Plants))
}
