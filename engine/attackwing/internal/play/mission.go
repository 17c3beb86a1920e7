package play

import (
	"cmp"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/fleet"
)

// mission is how a game is set up and won, as hooks. Those from endPhase on are optional.
type mission struct {
	// setup is the mission's rule for deploying, endRoll the one for its End Phase roll, supply the one that limits its
	// tokens, and objectives those by which it is won.
	setup, endRoll, supply *engine.Rule
	objectives             []*engine.Rule
	tokens                 int

	deployOrder, deployArea func(*Match, *ship)
	// exits are the objectives that between them decide what the Federation ship's leaving comes to.
	exits []*engine.Rule
	// progress words what the Federation has achieved, to explain a result.
	progress func(*Match) string
	// decide looks for a result after a ship has been lost.
	decide func(*Match)

	// endPhase starts the mission's End Phase steps, and reports whether shields must wait for them.
	endPhase   func(*Match) bool
	rollsAtEnd func(*Match) bool
	// exit runs when the Federation ship leaves the play area.
	exit func(*Match, *ship, exit)
	// sparesBoarders returns a rule under which a boarding party is only disabled, and boarded runs when one succeeds.
	sparesBoarders func(m *Match, from, target *ship) (*engine.Rule, answer)
	boarded        func(m *Match, from, target *ship)
	// reEnabling judges the re-enabling of a card, and propose lists the mission's own actions for a ship, given
	// its cards that are ready and those that are away.
	reEnabling func(*Match, *ship, *card)
	propose    func(p *proposer, ready, away []string)

	// exampleHeader is the header for the manual's examples that hold any of the exampleWords.
	exampleHeader string
	exampleWords  []string
}

var (
	standardGame = mission{
		objectives:  []*engine.Rule{elimination},
		deployOrder: (*Match).deployBySkill, deployArea: (*Match).deployAtOwnEdge, decide: (*Match).decideByElimination,
	}
	// missions is filled in by the missions' files.
	missions = map[fleet.Mission]*mission{}
)

// namedMission is the header's mission. Its actions hold even where a side has no ship, so that it cannot be won.
func (m *Match) namedMission() *mission { return cmp.Or(missions[m.roster.Mission], &standardGame) }

// requireEnablable lets the mission judge the removal of a card's Disabled token.
func (m *Match) requireEnablable(s *ship, c *card) {
	if judge := m.namedMission().reEnabling; judge != nil {
		judge(m, s, c)
	}
}
