package replays_test

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/replays"
)

// duel is a made-up game with one fault, on line 18.
const duel = `game: Attack Wing
title: Table 4
player: Zoë
ship: Enterprise = U.S.S. Enterprise-D
captain: William T. Riker
player: Visitor
ship: Fina = Fina Prime
captain: Vidiian Commander

round 1
activation phase
  Enterprise moves 2 straight
  Enterprise calls battle stations
  Fina moves 2 straight  # closing in
combat phase
  Fina attacks Enterprise at range 2
  check Enterprise has 4 active shields
  Fina rolls hit, hit, blank, blank, blank
  Enterprise rolls evade
  check Enterprise has 3 active shields
`

func logsOf(text string) []*replays.Log {
	return slices.Collect(replays.Read("test.game", strings.NewReader(text), nil))
}

func verifyAll(text string) (reports []*replays.Report) {
	for _, log := range logsOf(text) {
		reports = append(reports, replays.Verify(log, replays.Options{}))
	}
	return reports
}

// ruling is a report in brief: "illegal 11 events; 18 aw.attack.dice".
func ruling(report *replays.Report) string {
	parts := []string{fmt.Sprintf("%s %d events", report.Verdict, report.Events)}
	for _, finding := range report.Findings {
		parts = append(parts, fmt.Sprintf("%d %s", finding.Line, finding.Rule))
	}
	for _, err := range report.Errors {
		parts = append(parts, fmt.Sprintf("%d unreadable", err.Line))
	}
	for _, note := range report.Notes {
		parts = append(parts, fmt.Sprintf("%d note", note.Line))
	}
	return strings.Join(parts, "; ")
}

func rulings(text string) (all []string) {
	for _, report := range verifyAll(text) {
		all = append(all, ruling(report))
	}
	return all
}

const duelRuling = "illegal 11 events; 18 aw.attack.dice"

func duelWith(change func(number int, line string) string) string {
	var b strings.Builder
	number := 0
	for line := range strings.Lines(duel) {
		if number++; strings.TrimSpace(line) != "" {
			line = change(number, strings.TrimSpace(line)) + "\n"
		}
		b.WriteString(line)
	}
	return b.String()
}
