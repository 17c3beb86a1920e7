package steps_test

import (
	"fmt"

	"example.com/umpire/replays"
	"example.com/umpire/steps"
)

func ExampleRun() {
	feature := steps.Parse("question.feature", `
Feature: The dial
  Scenario: The Enterprise-D can come about
    Given the set-up "starter duel"
    When Enterprise moves 3 come about
    Then that is legal
`, nil)
	for _, result := range steps.Run(feature.Scenarios, replays.Options{}) {
		if failure := result.Failure; failure != nil {
			fmt.Printf("line %d: %s under %s\n", failure.Line, failure.Message, failure.Rules[0])
		}
	}
	// Output: line 6: that is illegal under aw.move.dial
}
