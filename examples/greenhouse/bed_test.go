package greenhouse

import (
	"fmt"
	"testing"

	"github.com/cucumber/godog"
)

func TestFeatures(t *testing.T) {
	suite := godog.TestSuite{
		ScenarioInitializer: initializeScenario,
		Options:             &godog.Options{Format: "progress", Strict: true, TestingT: t},
	}
	if suite.Run() != 0 {
		t.Fatal("a scenario failed")
	}
}

func initializeScenario(ctx *godog.ScenarioContext) {
	bed := &Bed{}

	ctx.Given(`^I have planted "([^"]*)"$`, func(plant string) {
		bed.Plants = append(bed.Plants, plant)
	})
	ctx.Given(`^a soaked bed of "([^"]*)"$`, func(plant string) godog.Steps {
		return godog.Steps{fmt.Sprintf("I have planted %q", plant), "I add 100% of water"}
	})
	ctx.When(`^I add (\d+)% of water$`, bed.Water)
	ctx.When(`^(\d+) days pass$`, bed.Wait)
	ctx.Then(`^the soil is (\d+)% moist$`, func(expected int) error {
		if bed.Moisture != expected {
			return fmt.Errorf("it is %d%% moist", bed.Moisture)
		}
		return nil
	})
}
