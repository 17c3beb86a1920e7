package play

import (
	"errors"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/army"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

const (
	etiquetteSheet    = droidsPack + "Etiquette and Torture: "
	etiquetteBriefing = etiquetteSheet + "Mission Briefing"
	etiquetteRounds   = 6

	corridor, interrogationRoom, cell, hall = "Corridor", "Interrogation Room", "Cell", "Hall"
)

var (
	etiquetteGroups = prohibition("ia.etiquette.groups", etiquetteSheet+"Deployment and Setup",
		"Two Imperial Officers and the Royal Guards start on the map; 0-0-0, BT-1 and the Stormtroopers are reserved; three groups are open.")
	etiquetteThreat = effect("ia.etiquette.setup-threat", etiquetteSheet+"Deployment and Setup",
		"Threat starts at twice the threat level, and the Imperial player may deploy before round 1.")
	etiquetteDoors = prohibition("ia.etiquette.doors", etiquetteBriefing,
		"No figure can open a door. Only a hero can attack one, and only the Corridor, Interrogation Room or Cell door: "+
			"Health equal to the threat level, and 1 block.")
	hallDoor = prohibition("ia.etiquette.hall-door", etiquetteBriefing,
		"The Hall door cannot be attacked. It opens when the Cell door does.")
	furtherGuards = prohibition("ia.etiquette.further-guards", etiquetteSheet+"Further Guards",
		"When the Corridor door opens, the reserved Stormtroopers deploy to a blue point, threat rises by the threat level, "+
			"and the blue points become active.")
	specializedInPain = prohibition("ia.etiquette.specialized-in-pain", etiquetteSheet+"Specialized in Pain",
		"When the Interrogation Room door opens, 0-0-0 deploys to the yellow point and each Rebel figure gains 2 movement points.")
	explosiveEntry = prohibition("ia.etiquette.explosive-entry", etiquetteSheet+"Explosive Entry",
		"When the Cell door opens, BT-1 deploys to the red point, threat rises by the threat level, and an optional deployment follows.")
	noEscape = effect("ia.etiquette.no-escape", etiquetteSheet+"No Escape",
		"While every door is open, the end of each round adds the threat level to threat once more.")
	etiquetteRebelsWin = effect("ia.etiquette.rebels-win", etiquetteSheet+"End of Mission",
		"The Rebels win as soon as both captives are claimed, and earn 100 credits for each hero.")
	etiquetteEmpireWins = effect("ia.etiquette.empire-wins", etiquetteSheet+"End of Mission",
		"The Empire wins when round 6 ends, every hero is wounded or a captive is defeated, and earns 0-0-0 and BT-1 as villains.")
	etiquetteRewards = effect("ia.etiquette.rewards", etiquetteSheet+"Additional Rewards",
		"Whoever wins, each player earns 1 XP, the heroes 100 credits each, and the Imperial player 1 influence.")
)

func init() {
	addMission(&mission{
		terms: army.Terms{
			Mode: army.Campaign, Mission: "Etiquette and Torture", OpenGroups: 3, GroupsRule: etiquetteGroups,
			Initial:  []string{"Imperial Officer", "Imperial Officer", "Royal Guard"},
			Reserved: []string{"0-0-0", "BT-1", "Stormtrooper"},
		},
		board: grid.EtiquetteAndTorture, cite: citeEtiquette,
		laterPoints: laterPoints{"blue points", furtherGuards, func(m *Match) bool { return !m.Pieces[m.door(corridor)].InPlay() }},
		arrivals:    map[string]*engine.Rule{"Stormtrooper": furtherGuards, "0-0-0": specializedInPain, "BT-1": explosiveEntry},
		script: script{
			setTable: setEtiquette, locked: etiquetteDoors, mayAttack: etiquetteTargets, claim: claimCaptiveMoves, exits: captiveExits, pushes: (*Match).proposePushes,
			on: hooks{
				setupStarts:       specialSetup(etiquetteThreat),
				playResumes:       releaseGuards,
				attackDeclared:    strikeHallDoor,
				statusPhaseStarts: escortCaptives,
				figureMoved:       claimCaptive,
				aboutToSuffer:     shieldFromHarm,
				pieceRemoved:      etiquetteRemoved,
				pieceDefeated: func(m *Match, id ID) {
					if m.Pieces[id].Kind == Hero && m.allHeroesWounded() {
						empireWinsEtiquette(m)
					}
				},
				roundEnds: endEtiquetteRound,
			},
		},
	})
}

// specialSetup is the set-up that both side missions have.
func specialSetup(rule *engine.Rule) func(*Match, ID) {
	return func(m *Match, _ ID) {
		m.gainThreat(2*m.Forces.ThreatLevel, rule)
		m.offer(m.Empire, optionalDeployment{})
	}
}

func setEtiquette(m *Match) error {
	err := m.needs(map[string]int{
		"entrance": 1, "green points": 1, "blue points": 1, "yellow point": 1, "red point": 1, "captives": 2,
		"Imperial Officers": 2, "Royal Guards": 2,
	}, corridor, interrogationRoom, cell, hall)
	if err != nil {
		return err
	}
	m.placeInitial("Imperial Officer", "Imperial Officers")
	m.placeInitial("Royal Guard", "Royal Guards")
	door := &cards.Deployment{Health: max(m.Forces.ThreatLevel, 1), DefenseBonus: cards.Symbols{Block: 1}}
	for _, name := range [...]string{corridor, interrogationRoom, cell} {
		m.Pieces[m.door(name)].Card = door
	}
	return errors.Join(
		m.addTokens(captive, NeutralFigure, captiveCard(m), m.Map.Point("captives")),
		m.addTokens(crate, Token, unbreakable, m.Map.Point("crates")))
}

func etiquetteTargets(m *Match, by, target ID) (*engine.Rule, bool) {
	switch {
	case target == m.door(hall):
		return hallDoor, false
	case m.Pieces[target].Kind == Door:
		return etiquetteDoors, m.Pieces[by].Kind == Hero && m.Pieces[target].damageable()
	case m.isA(target, captive):
		return captiveRule, m.Pieces[by].Seat == m.Empire && !m.readings.Switched(captiveAttacks)
	}
	return nil, false
}

// releaseGuards puts the Stormtroopers in the hand where a log starts with the Corridor door open and none of them on
// the map: they have come and been defeated.
func releaseGuards(m *Match, _ ID) {
	if id := m.reserved("Stormtrooper"); id != 0 && !m.Pieces[m.door(corridor)].InPlay() {
		m.Groups[id].Place = InHand
	}
}

// strikeHallDoor follows a table that attacks the Hall door, which must have taken it for a door like the others.
func strikeHallDoor(m *Match, _ ID) {
	if id := m.door(hall); m.Attack.On == id {
		m.Pieces[id].Card = m.Pieces[m.door(cell)].Card
		m.Attack.Bonus.Block = m.Pieces[id].Card.DefenseBonus.Block
	}
}

func shieldFromHarm(m *Match, id ID) {
	byHero := m.Attack.Open && m.Pieces[m.Attack.By].Kind == Hero
	if m.Pieces[id].Kind == Door && !byHero && !m.suffering.FromAttack && m.ref.Applies(etiquetteDoors) {
		m.suffering = harm{Who: id, rule: etiquetteDoors}
	}
	if m.isA(id, captive) {
		protectCaptive(m, id)
	}
}

func etiquetteRemoved(m *Match, id ID) {
	switch {
	case m.isA(id, captive):
		empireWinsEtiquette(m)
	case id == m.door(corridor) && m.ref.Applies(furtherGuards):
		m.summon(furtherGuards, "Stormtrooper", "blue points")
		m.then(func(m *Match) { m.gainThreat(m.Forces.ThreatLevel, furtherGuards) })
	case id == m.door(interrogationRoom) && m.ref.Applies(specializedInPain):
		m.summon(specializedInPain, "0-0-0", "yellow point")
		for rebel, p := range m.InPlay {
			if p.Seat == m.Rebels {
				m.grantMove(specializedInPain, rebel, 2)
			}
		}
		m.offer(m.Rebels, joiningIn{})
	case id == m.door(cell):
		openCell(m)
	}
}

func openCell(m *Match) {
	if m.Pieces[m.door(hall)].InPlay() && m.ref.Applies(hallDoor) {
		m.remove(m.door(hall), Defeated)
	}
	if m.ref.Applies(explosiveEntry) {
		m.summon(explosiveEntry, "BT-1", "red point")
		m.then(func(m *Match) { m.gainThreat(m.Forces.ThreatLevel, explosiveEntry) })
		m.offer(m.Empire, optionalDeployment{})
	}
}

func endEtiquetteRound(m *Match, _ ID) {
	if m.Closed == 0 {
		m.gainThreat(m.Forces.ThreatLevel, noEscape)
	}
	if m.Round >= etiquetteRounds {
		empireWinsEtiquette(m)
	}
}

func rebelsWinEtiquette(m *Match) {
	const creditsPerHero = 100
	if !slices.ContainsFunc(m.family(captive), func(id ID) bool { return m.Pieces[id].Status != Claimed }) && m.ref.Applies(etiquetteRebelsWin) {
		m.Campaign.Rewards.Credits = creditsPerHero * len(m.Forces.Heroes)
		m.payRewards(etiquetteRewards)
		m.end(m.Rebels, etiquetteRebelsWin)
	}
}

func empireWinsEtiquette(m *Match) {
	if m.ref.Applies(etiquetteEmpireWins) {
		m.Campaign.Rewards.Villains = []string{"0-0-0", "BT-1"}
		m.payRewards(etiquetteRewards)
		m.end(m.Empire, etiquetteEmpireWins)
	}
}
