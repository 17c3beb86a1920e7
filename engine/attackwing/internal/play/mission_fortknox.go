package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/fleet"
	"example.com/umpire/engine/attackwing/internal/geometry"
	"example.com/umpire/engine/internal/phrase"
)

func fortKnoxCard(section string) source {
	return printed("Borg Sphere 4270 Expansion Pack, Operation Fort Knox: " + section)
}

var (
	awayTeamCards = option("away team", "Which upgrades can beam over. The insert says any; the card probably prints the Crew icon.",
		"any upgrade", "crew only")
	disabledAwayTeam = option("disabled away team", "Whether a card that is already disabled can beam over.",
		"not allowed", "allowed")
	earlyKill = option("sphere destroyed early", "What happens if the Sphere is lost before the coil is stolen, or with a team aboard.",
		"federation fails", "borg win", "play on")

	fortKnoxSupply = effect("aw.fort-knox.token-supply", fortKnoxCard("Mission Overview"),
		"There are 2 Mission Tokens, so further successes earn nothing.")
	fortKnoxSetup = prohibition("aw.fort-knox.setup", fortKnoxCard("Set Up"),
		"Ships deploy as in a standard game, the Borg at the north edge and the Federation at the south.")
	awayRange = prohibition("aw.away-team.range", fortKnoxCard("Away Team"),
		"Beaming over and beaming back work only within Range 2 of the Borg ship.")
	awaySend = prohibition("aw.away-team.send", fortKnoxCard("Away Team"),
		"As an action, the Federation ship disables its remaining shields, then disables its captain, upgrades or both to send them over.",
		awayTeamCards, disabledAwayTeam)
	awayLocked = prohibition("aw.away-team.locked", fortKnoxCard("Away Team"),
		"Only the action that recalls a member of the Away Team can re-enable it.")
	awaySkill = effect("aw.away-team.skill", fortKnoxCard("Away Team"),
		"While its captain is with the Away Team, the ship has Skill 1.")
	awayRecall = prohibition("aw.away-team.recall", fortKnoxCard("Away Team"),
		"The recall action disables the ship's remaining shields. Whichever members it chooses come home, ready for use.")
	awayRoll = prohibition("aw.away-team.roll", fortKnoxCard("Away Team"),
		"In each End Phase the Federation rolls one attack die for each member. It gains as many Mission Tokens as it rolls Hits and Criticals.")
	awayAssimilation = effect("aw.away-team.assimilation", fortKnoxCard("Special Rules"),
		"The Assimilation Tubules can take an upgrade that is with the Away Team, which it then leaves.")
	fortKnoxEscape = effect("aw.fort-knox.escape", fortKnoxCard("Objectives"),
		"With 2 Mission Tokens and its whole Away Team home, the Federation ship wins by flying off the edge at which it deployed.")
	badExit = effect("aw.fort-knox.bad-exit", fortKnoxCard("Objectives"),
		"The Federation loses by any other exit: with too few tokens, with a team still away, or by another edge.")
	fortKnoxDestruction = effect("aw.fort-knox.win-destruction", fortKnoxCard("Objectives"),
		"Destroying the Borg ship wins for the Federation only with 2 Mission Tokens and no Away Team aboard it.", earlyKill, mutualDestruction)
	borgWin = effect("aw.fort-knox.borg-win", fortKnoxCard("Objectives"),
		"The Borg win by destroying the Federation ship.")
)

const coilTokens = 2

var (
	awayTeamRoll = task{rule: awayRoll, what: "for the Away Team", rolled: func(m *Match, _ *step, d *dice) {
		m.earn(d.successes(), awayRoll)
	}}
	transport = &label{"the transporter"}
)

func init() {
	alias(awayTeamCards, synonyms{"any upgrades": "any upgrade", "all upgrades": "any upgrade", "only crew": "crew only"}, "away team upgrades")
	alias(disabledAwayTeam, nil, "sending a disabled card", "send disabled cards")
	alias(earlyKill, synonyms{"federation failure": "federation fails", "borg wins": "borg win", "continue": "play on"},
		"sphere destroyed without the coil")

	missions[fleet.FortKnox] = &mission{
		setup: fortKnoxSetup, endRoll: awayRoll, supply: fortKnoxSupply, tokens: coilTokens,
		objectives:  []*engine.Rule{fortKnoxEscape, badExit, fortKnoxDestruction, borgWin},
		deployOrder: (*Match).deployBySkill, deployArea: fortKnoxEdge, decide: decideFortKnox,
		endPhase: searchTheSphere, rollsAtEnd: func(m *Match) bool { return m.awayTeam() > 0 }, exit: returnHome,
		reEnabling: requireAtHome, propose: proposeTransports,
		exampleHeader: fortKnoxExample, exampleWords: []string{"beams", "away team"},
		exits: []*engine.Rule{fortKnoxEscape, badExit}, progress: raidProgress,
	}
}

func fortKnoxEdge(m *Match, s *ship) {
	edge := geometry.North
	if m.federation(s) {
		edge = geometry.South
	}
	m.forbid(fortKnoxSetup, m.edgesAt(s)&edge == 0,
		"%s deployed outside its starting area: its whole base must be within 4 inches (101.6 mm) of the %s edge", s, edge)
}

func searchTheSphere(m *Match) bool {
	if n := m.awayTeam(); n > 0 && !m.ship(m.hero).lost() && !m.ship(m.foe).lost() {
		m.owe(step{task: &awayTeamRoll, ship: m.hero, count: n})
	}
	return false
}

// hasCoil reports whether the Federation has the transwarp coil, and everyone home.
func (m *Match) hasCoil() bool {
	return m.ship(m.hero).tokens[missionToken] >= coilTokens && m.awayTeam() == 0
}

func raidProgress(m *Match) string {
	if n := m.awayTeam(); n > 0 {
		return m.tokensEarned() + " and " + phrase.Count(n, "card", "cards") + " still away"
	}
	return m.tokensEarned()
}

func returnHome(m *Match, s *ship, by exit) {
	switch {
	case !m.hasCoil() || by.sure&^geometry.South != 0 || by.possible&geometry.South == 0:
		m.win(m.ship(m.foe).seat, badExit)
	case by.possible == geometry.South:
		m.win(s.seat, fortKnoxEscape)
	default:
		m.unverified(fortKnoxEscape, "Whether %s has won cannot be told: the log does not settle that it left by the south edge alone", s)
		m.result.open = m.win(-1, fortKnoxEscape)
	}
}

func decideFortKnox(m *Match) {
	switch hero, sphere := m.ship(m.hero), m.ship(m.foe); {
	case hero.destroyed && sphere.lost() && m.hasCoil():
		m.destroyedTogether(fortKnoxDestruction)
	case hero.destroyed:
		m.win(sphere.seat, borgWin)
	case !sphere.lost():
	case m.hasCoil():
		m.win(hero.seat, fortKnoxDestruction)
	case m.readings.Of(earlyKill) == "borg win":
		m.win(sphere.seat, fortKnoxDestruction)
	case !m.readings.Switched(earlyKill) && m.win(-1, fortKnoxDestruction):
		m.result.open, m.result.loser = true, hero.seat+1
	}
}

const fortKnoxExample = `game: Attack Wing
mission: Operation Fort Knox
player: Borg
ship: Sphere = Borg Sphere 4270
player: Federation
ship: Voyager = U.S.S. Voyager
captain: Kathryn Janeway
upgrades: Tuvok`
