package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/fleet"
	"example.com/umpire/engine/attackwing/internal/geometry"
	"example.com/umpire/engine/internal/phrase"
)

func deadlockCard(section string) source {
	return printed("Fina Prime Expansion Pack, Deadlock: " + section)
}

var (
	divergenceOrder = option("divergence", "Whether the Subspace Divergence strikes before or after shields are raised.",
		"after shields", "before shields")
	emptySupply = option("empty supply", "Whether the Federation still rolls once all 8 Mission Tokens are on its ship.",
		"still roll", "no roll")
	sideboardConditions = option("sideboard conditions", "Whether a sideboard card's own conditions hold when it comes aboard.",
		"apply", "waived")
	mutualDestruction = option("mutual destruction", "Who wins a mission in which both ships are destroyed together.",
		"undecided", "initiative")

	deadlockSupply = effect("aw.deadlock.token-supply", deadlockCard("Mission Overview"),
		"There are 8 Mission Tokens. A spent one returns to the supply.", emptySupply)
	deadlockOrder = prohibition("aw.deadlock.setup-order", deadlockCard("Set Up"),
		"The Independent player deploys first, whatever the captains' Skill.")
	deadlockZones = prohibition("aw.deadlock.setup-zones", deadlockCard("Set Up"),
		"The Independent player deploys within 4 inches of any edge, and the Federation in the 4-inch square at the centre.")
	divergenceToken = effect("aw.deadlock.divergence-token", deadlockCard("Subspace Divergence"),
		"Each End Phase puts a Mission Token on the Federation ship.")
	divergenceRoll = prohibition("aw.deadlock.divergence-roll", deadlockCard("Subspace Divergence"),
		"In each End Phase the Federation player must roll exactly one attack die.", divergenceOrder, emptySupply)
	divergenceDamage = effect("aw.deadlock.divergence-damage", deadlockCard("Subspace Divergence"),
		"A Hit or a Critical deals the Federation ship 1 normal damage.", divergenceOrder)
	divergenceDiscard = prohibition("aw.deadlock.divergence-discard", deadlockCard("Subspace Divergence"),
		"Any other face costs the ship one of its upgrades, of its owner's choice.")
	alternateReality = prohibition("aw.deadlock.alternate-reality", deadlockCard("Alternate Reality Ship"),
		"As an action, the Federation ship spends a Mission Token to take one upgrade from its sideboard, with or without a slot for it.",
		sideboardConditions)
	deadlockEscape = effect("aw.deadlock.escape", deadlockCard("Escaping the Subspace Divergence"),
		"The Federation wins by leaving the play area, by any edge, with 3 or more Mission Tokens.")
	invasion = effect("aw.deadlock.invasion", deadlockCard("Vidiian Invasion"),
		"Used on the Federation ship while grappling it, the Boarding Party is disabled rather than discarded.")
	earlyExit = effect("aw.deadlock.early-exit", deadlockCard("Objectives"),
		"The Federation loses by leaving the play area with fewer than 3 Mission Tokens.")
	winByBoarding = effect("aw.deadlock.win-boarding", deadlockCard("Objectives"),
		"The Independent player wins as soon as the Boarding Party discards a Crew of the Federation ship.")
	deadlockDestruction = effect("aw.deadlock.win-destruction", deadlockCard("Objectives"),
		"Either side wins by destroying the other's ship.", mutualDestruction)
)

const (
	deadlockTokens = 8
	escapeTokens   = 3
)

var (
	divergence     = task{rule: divergenceRoll, what: "for the Subspace Divergence", rolled: diverge, outcomes: []*engine.Rule{divergenceDiscard, divergenceDamage}}
	divergencePick = task{reply: byDiscarding, rule: divergenceDiscard, what: "for the Subspace Divergence"}
)

func init() {
	alias(divergenceOrder, synonyms{"before shields are raised": "before shields", "after shields are raised": "after shields"},
		"subspace divergence", "divergence order", "divergence timing", "divergence roll")
	alias(emptySupply, synonyms{"roll": "still roll", "skip the roll": "no roll"}, "tokens run out", "token supply")
	alias(sideboardConditions, synonyms{"ignored": "waived", "enforced": "apply"})
	alias(mutualDestruction, synonyms{"draw": "undecided"}, "both ships destroyed", "both ships die together")

	missions[fleet.Deadlock] = &mission{
		setup: deadlockOrder, endRoll: divergenceRoll, supply: deadlockSupply, tokens: deadlockTokens,
		objectives:  []*engine.Rule{deadlockEscape, earlyExit, winByBoarding, deadlockDestruction},
		deployOrder: independentFirst, deployArea: deadlockZone, decide: decideDeadlock,
		endPhase: startDivergence, rollsAtEnd: func(*Match) bool { return true }, exit: escapeDivergence,
		exampleHeader: deadlockExample, exampleWords: []string{"sideboard"},
		exits: []*engine.Rule{deadlockEscape, earlyExit}, progress: (*Match).tokensEarned,
		sparesBoarders: func(m *Match, from, target *ship) (*engine.Rule, answer) {
			grappled := m.grappling(from, target)
			if target.id != m.hero || grappled == no || !m.ref.Applies(invasion) {
				return invasion, no
			}
			return invasion, grappled
		},
		boarded: func(m *Match, from, target *ship) {
			if target.id == m.hero && from.seat != target.seat {
				m.win(from.seat, winByBoarding)
			}
		},
	}
	sideboardAction.rule, sideboardAction.take = alternateReality, (*Match).takeFromSideboard
	cardConditions.Options = append(cardConditions.Options, sideboardConditions)
	extend(&added.actions,
		event((*Match).takeFromSideboard,
			wording{"{ship} takes {own} from" + " (the|its|) sideboard" + asFree, "Deadlock's Alternate Reality action", "Enterprise takes Data from the sideboard"}),
	)
}

func (m *Match) federation(s *ship) bool { return s.seat == m.ship(m.hero).seat }

func independentFirst(m *Match, s *ship) {
	for other := range m.allShips() {
		if !m.federation(other) && !other.deployed {
			m.forbid(deadlockOrder, m.federation(s), "%s deployed before %s: the Independent player sets up first", s, other)
		}
	}
}

func deadlockZone(m *Match, s *ship) {
	const side = 4 * geometry.Inch
	if m.federation(s) {
		m.forbid(deadlockZones, m.area.Middle(side).Holds(s.pose, m.tolerance) == no,
			"%s deployed outside its zone: its whole base must be in the 4-inch (101.6 mm) square at the centre", s)
		return
	}
	m.forbid(deadlockZones, m.area.BorderHolds(s.pose, side, m.tolerance) == no,
		"%s deployed outside its zone: its whole base must be within 4 inches (101.6 mm) of an edge", s)
}

// earn gives the Federation ship Mission Tokens while the supply lasts, and reports whether there were enough.
func (m *Match) earn(n int, rule *engine.Rule) bool {
	s := m.ship(m.hero)
	s.gain(missionToken, n, rule)
	over := s.tokens[missionToken] - m.mission.tokens
	if m.ref.Forbids(m.mission.supply, over > 0) {
		s.gain(missionToken, -over, m.mission.supply)
		return false
	}
	return true
}

func (m *Match) tokensEarned() string {
	return phrase.Count(m.ship(m.hero).tokens[missionToken], "Mission Token", "Mission Tokens")
}

func startDivergence(m *Match) bool {
	if m.ship(m.hero).lost() || m.ref.Applies(divergenceToken) && !m.earn(1, divergenceToken) && m.readings.Switched(emptySupply) {
		return false
	}
	m.owe(step{task: &divergence, ship: m.hero, count: 1})
	return m.readings.Switched(divergenceOrder)
}

func diverge(m *Match, _ *step, d *dice) {
	s := m.ship(m.hero)
	switch {
	case d.n != 1 && d.successes() > 0 && d.successes() < d.n:
		// The table rolled too many dice, and the log does not say which it went by.
		s.unsure = "it rolled several dice for the Subspace Divergence"
		m.offer(step{task: &divergencePick, ship: s.id, other: s.id, count: 1})
	case d.successes() == 0:
		m.pick(step{task: &divergencePick, ship: s.id, other: s.id, count: min(d.n, 1)}, nil)
	case m.ref.Applies(divergenceDamage):
		m.deal(s, 1, 0, blow{rule: divergenceDamage})
	}
	m.finishEndPhase()
}

func (m *Match) takeFromSideboard(e *sentence) {
	s := e.ship
	if !m.act(e, action{other: missionAction, rule: alternateReality}) {
		return
	}
	m.forbid(alternateReality, e.objects.n > 1, "%s took %d cards from the sideboard: the action takes one", s, e.objects.n)
	for _, id := range e.objects.all() {
		m.bringAboard(s, m.twin(id, func(c *card) bool { return c.place == inSideboard }))
	}
}

func (m *Match) bringAboard(s *ship, c *card) {
	switch {
	case m.forbid(alternateReality, m.roster.Mission != fleet.Deadlock || !m.federation(s),
		"%s cannot take %s: only the Federation ship in Deadlock has that action", s, c):
	case m.forbid(alternateReality, c.place != inSideboard, "%s cannot take %s: it is not in the sideboard", s, c):
	default:
		m.forbid(alternateReality, s.tokens[missionToken] == 0, "%s cannot take %s from the sideboard: it has no Mission Token to spend", s, c)
	}
	s.gain(missionToken, -1, alternateReality)
	if !c.isUpgrade() {
		return
	}
	if m.moveAboard(c, s, alternateReality); !m.readings.Switched(sideboardConditions) {
		m.enforceConditions(c)
	}
}

func escapeDivergence(m *Match, s *ship, _ exit) {
	if s.tokens[missionToken] >= escapeTokens {
		m.win(s.seat, deadlockEscape)
	} else {
		m.win(m.ship(m.foe).seat, earlyExit)
	}
}

func decideDeadlock(m *Match) {
	switch hero, foe := m.ship(m.hero), m.ship(m.foe); {
	case hero.destroyed && foe.lost():
		m.destroyedTogether(deadlockDestruction)
	case hero.destroyed:
		m.win(foe.seat, deadlockDestruction)
	case foe.lost():
		m.win(hero.seat, deadlockDestruction)
	}
}

func (m *Match) destroyedTogether(rule *engine.Rule) {
	if m.readings.Switched(mutualDestruction) {
		m.winByInitiative(m.ship(m.hero), m.ship(m.foe), rule)
	} else {
		m.result.open = m.win(-1, rule)
	}
}

const deadlockExample = `game: Attack Wing
mission: Deadlock
player: Federation
ship: Enterprise = U.S.S. Enterprise-D
sideboard: Data
player: Independent
ship: Fina = Fina Prime
upgrades: Vidiian Boarding Party`
