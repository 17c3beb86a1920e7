package replays_test

import (
	"fmt"
	"strings"

	"example.com/umpire/replays"
)

const shortLog = `game: Attack Wing
player: Home
ship: Enterprise = U.S.S. Enterprise-D
player: Visitor
ship: Fina = Fina Prime
captain: Vidiian Commander
round 2
given Enterprise is grappled by Fina
Enterprise moves 3 straight
`

func ExampleVerify() {
	for log := range replays.Read("table4.game", strings.NewReader(shortLog), nil) {
		report := replays.Verify(log, replays.Options{})
		for _, finding := range report.Findings {
			fmt.Println(report.File, finding.Line, finding.Kind, finding.Rule, finding.Player)
		}
	}
	// Output: table4.game 9 illegal aw.grapple.speed Home
}

func ExampleOpen() {
	for log := range replays.Read("table4.game", strings.NewReader(shortLog), nil) {
		replay := replays.Open(log, replays.Options{})
		for step := replay.Next(); step != nil; step = replay.Next() {
			fmt.Println(step.Text, "-", len(step.Findings))
		}
	}
	// Output:
	// round 2 - 0
	// given Enterprise is grappled by Fina - 0
	// Enterprise moves 3 straight - 1
}
