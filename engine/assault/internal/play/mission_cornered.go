package play

import (
	"errors"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/army"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

const (
	corneredSheet    = inquisitorPack + "Cornered: "
	corneredBriefing = corneredSheet + "Mission Briefing"

	inquisitor, inquisitorRound, corneredRounds = "The Grand Inquisitor", 3, 5
)

var (
	corneredGroups = prohibition("ia.cornered.groups", corneredSheet+"Deployment and Setup",
		"An E-Web Engineer, an Imperial Officer, a Probe Droid and the Stormtroopers start on the map; the Grand Inquisitor is "+
			"reserved; three groups are open.")
	corneredThreat = effect("ia.cornered.setup-threat", corneredSheet+"Deployment and Setup",
		"Threat starts at twice the threat level, and the Imperial player may deploy before round 1.")
	corneredDoors = prohibition("ia.cornered.doors", corneredBriefing,
		"No figure can open a door. Only an Imperial figure can attack one: Health 5, and 1 block.")
	rebelDoors = effect("ia.cornered.rebel-doors", corneredBriefing,
		"A Rebel figure ignores a door that it is adjacent to, for its own movement, line of sight, adjacency and counting.")
	rebelDeployment = prohibition("ia.cornered.rebel-deployment", corneredBriefing,
		"Rebel figures start on interior spaces of their choice.")
	inquisitorArrives = prohibition("ia.cornered.inquisitor", corneredSheet+"The Grand Inquisitor",
		"As round 3 starts the red point becomes active, the Grand Inquisitor deploys to any active point, an optional deployment "+
			"follows, and only then does threat rise by the threat level.")
	corneredRebelsWin = effect("ia.cornered.rebels-win", corneredSheet+"End of Mission",
		"The Rebels win when round 5 ends, and each hero earns 50 credits for each refugee left.")
	corneredEmpireWins = effect("ia.cornered.empire-wins", corneredSheet+"End of Mission",
		"The Empire wins as soon as every refugee is defeated or every hero is wounded, and earns the Grand Inquisitor as a villain.")
	corneredRewards = effect("ia.cornered.rewards", corneredSheet+"Additional Rewards",
		"Whoever wins, each player earns 1 XP, the heroes 100 credits each, and the Imperial player 1 influence.")

	// sturdy has the numbers that Cornered's doors and refugees share.
	sturdy = &cards.Deployment{Health: 5, DefenseBonus: cards.Symbols{Block: 1}}
)

func init() {
	addMission(&mission{
		terms: army.Terms{
			Mode: army.Campaign, Mission: "Cornered", OpenGroups: 3, GroupsRule: corneredGroups,
			Initial:  []string{"E-Web Engineer", "Imperial Officer", "Probe Droid", "Stormtrooper"},
			Reserved: []string{inquisitor},
		},
		board: grid.Cornered, cite: citeCornered, deployRebel: deployIndoors, rebelsDeploy: rebelDeployment,
		colourGiven: judgeGivenColour, miscoloured: refugeesMiscoloured,
		laterPoints: laterPoints{"red point", inquisitorArrives, func(m *Match) bool { return m.Round >= inquisitorRound }},
		arrivals:    map[string]*engine.Rule{inquisitor: inquisitorArrives},
		script: script{
			setTable: setCornered, locked: corneredDoors, rebelDoors: rebelDoors, mayAttack: corneredTargets, claim: claimRefugeeLines,
			on: hooks{
				setupStarts:    specialSetup(corneredThreat),
				roundStarts:    bringInquisitor,
				attackDeclared: targetRefugee,
				aboutToSuffer:  protectRefugee,
				damageSuffered: revealWounded,
				pieceDefeated: func(m *Match, id ID) {
					if m.Pieces[id].Kind == Hero && m.allHeroesWounded() {
						empireWinsCornered(m)
					}
				},
				pieceRemoved: func(m *Match, id ID) {
					if m.isA(id, refugee) && refugeesLeft(m) == 0 {
						empireWinsCornered(m)
					}
				},
				roundEnds: endCorneredRound,
			},
		},
	})
}

func setCornered(m *Match) error {
	err := m.needs(map[string]int{
		"green points": 1, "red point": 1, "refugees": 4, "Stormtroopers": 3, "Imperial Officer": 1, "E-Web Engineer": 2, "Probe Droid": 1,
	})
	if err != nil {
		return err
	}
	m.placeInitial("Stormtrooper", "Stormtroopers")
	for _, title := range [...]string{"Imperial Officer", "E-Web Engineer", "Probe Droid"} {
		m.placeInitial(title, title)
	}
	for door := range m.Map.DoorCount() {
		m.Pieces[door+1].Card = sturdy
	}
	kind := Token
	if m.readings.Switched(refugeeKind) {
		kind = NeutralFigure
	}
	return errors.Join(
		m.addTokens(refugee, kind, sturdy, m.Map.Point("refugees")),
		m.addTokens(crate, Token, unbreakable, m.Map.Point("crates")))
}

func deployIndoors(m *Match, id ID, at grid.Area) {
	if m.ref.Forbids(rebelDeployment, !m.Map.Interior(at.Space)) {
		m.illegal(rebelDeployment, "%s was deployed at %s, which is not an interior space", m.name(id), at)
	}
}

func corneredTargets(m *Match, by, target ID) (*engine.Rule, bool) {
	switch imperial := m.Pieces[by].Seat == m.Empire; {
	case m.Pieces[target].Kind == Door:
		return corneredDoors, imperial
	case m.isA(target, refugee):
		return refugeeRule, imperial
	}
	return nil, false
}

func bringInquisitor(m *Match, _ ID) {
	if m.Round == inquisitorRound && m.ref.Applies(inquisitorArrives) {
		m.summon(inquisitorArrives, inquisitor, "")
		m.then(func(m *Match) { m.offer(m.Empire, optionalDeployment{}) })
		m.then(func(m *Match) { m.gainThreat(m.Forces.ThreatLevel, inquisitorArrives) })
	}
}

func endCorneredRound(m *Match, _ ID) {
	const creditsPerRefugee = 50
	if m.Round >= corneredRounds && m.ref.Applies(corneredRebelsWin) {
		m.Campaign.Rewards.Credits = creditsPerRefugee * refugeesLeft(m) * len(m.Forces.Heroes)
		m.payRewards(corneredRewards)
		m.end(m.Rebels, corneredRebelsWin)
	}
}

func empireWinsCornered(m *Match) {
	if m.ref.Applies(corneredEmpireWins) {
		m.Campaign.Rewards.Villains = []string{inquisitor}
		m.payRewards(corneredRewards)
		m.end(m.Empire, corneredEmpireWins)
	}
}
