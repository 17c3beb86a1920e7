package play

import (
	"slices"

	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

var (
	rebelSetup = prohibition("ia.setup.rebels", reference+"Campaign Mission Setup",
		"Before round 1 every hero is deployed, on the entrance or as close to it as there is room.")
	allyThreat = effect("ia.setup.ally", reference+"Allies",
		"The Rebels may deploy one earned ally at set-up. The Empire gains its cost in threat, and may then make an optional deployment.")
)

// startSetup waits for the figures that the mission does not place. With no mission, the log may leave them unplaced.
func (m *Match) startSetup() {
	if m.mission == noMission {
		m.offer(m.Rebels, takingPlaces{})
	} else if !m.allPlaced() {
		m.owe(rebelSetup, m.Rebels, takingPlaces{})
	}
	if len(m.Forces.Allies.Cards) > 0 {
		m.offer(m.Rebels, bringingAlly{})
	}
}

func (m *Match) allPlaced() bool {
	for _, p := range m.InPlay {
		if !p.placed() {
			return false
		}
	}
	return true
}

func (m *Match) unplaced() (ids []ID) {
	for id, p := range m.InPlay {
		if !p.placed() {
			ids = append(ids, id)
		}
	}
	return ids
}

// takingPlaces is the deployment of the heroes, and of any initial group that the map gives no place.
type takingPlaces struct{}

func (takingPlaces) wants(m *Match, s *sentence) bool {
	return s.verb == deploys && m.unplacedGroup(s) != 0
}

// unplacedGroup finds the group that a deployment names among those that are in play at no known place.
func (m *Match) unplacedGroup(s *sentence) GroupID {
	for id, p := range m.InPlay {
		if !p.placed() && m.deploying(s, p.Group) && (s.figure() == 0 || s.figure() == id) {
			return p.Group
		}
	}
	return 0
}

func (takingPlaces) take(m *Match, s *sentence) bool {
	for _, p := range m.placings(s, m.unplacedGroup(s)) {
		m.takePlace(p)
	}
	return !m.allPlaced()
}

func (m *Match) takePlace(p placing) {
	switch {
	case m.Pieces[p.id].Seat == m.Rebels && m.mission.deployRebel != nil:
		m.mission.deployRebel(m, p.id, p.at)
		m.place(nil, nil, p)
	case m.Pieces[p.id].Seat == m.Rebels:
		m.place(nil, nil, p)
		m.judgeEntrance(p.id)
	default:
		m.place(nil, nil, p)
	}
}

// judgeEntrance judges a Rebel figure's distance from the entrance. They may be written down in any order, so a
// nearer space can stay empty for as long as there is a figure still to fill it.
func (m *Match) judgeEntrance(id ID) {
	entrance := m.Map.Point("entrance")
	if len(entrance) == 0 {
		return
	}
	from, scene := entrance[0].Area(), grid.Scene{Closed: m.Closed, Figures: slices.Clone(m.bodies)}
	for _, other := range m.unplaced() {
		if nearest := m.nearestIn(scene, other, entrance[0]); m.Pieces[other].Seat == m.Rebels && len(nearest) > 0 {
			scene.Figures[other] = grid.Figure{Area: nearest[0]}
		}
	}
	apart := m.Map.Distance(from, m.Pieces[id].At, m.Closed)
	free, room := m.Map.Nearest(nil, from, grid.Mover{Area: m.Pieces[id].base()}, scene)
	if m.ref.Forbids(rebelSetup, room < max(apart, m.Campaign.spread)) {
		m.illegalUnless(m.crowdDoubt(apart-room), rebelSetup, "%s was deployed at %s, %s from the entrance at %s, which leaves %s empty though it is closer",
			m.name(id), m.Pieces[id].At, away(apart), from, free[0])
		m.Campaign.spread = 0
		return
	}
	m.Campaign.spread = max(apart, m.Campaign.spread)
}

func (takingPlaces) describe(m *Match) string {
	return "deploy " + phrase.Join(m.namesOf(m.unplaced()), "and")
}

func (takingPlaces) propose(m *Match, try func(*verb, sentence)) {
	for _, id := range m.unplaced() {
		for space := range m.Map.Spaces() {
			s := sentence{Who: id}
			s.Places.add(space.Area())
			try(deploys, s)
		}
	}
}

// bringingAlly is the choice of an ally.
type bringingAlly struct{}

func (bringingAlly) wants(m *Match, s *sentence) bool {
	return s.verb == deploys && m.groupIn(s, m.Rebels, InHand) != 0
}

func (bringingAlly) take(m *Match, s *sentence) bool {
	ally := m.groupIn(s, m.Rebels, InHand)
	m.Groups[ally].Place = Deployed
	for id := range m.Groups[ally].Figures {
		m.put(id, grid.Area{})
	}
	if (takingPlaces{}).take(m, s) {
		m.drop(func(waiting step) bool { return waiting == takingPlaces{} })
		m.owe(rebelSetup, m.Rebels, takingPlaces{})
	}
	m.gainThreat(m.Groups[ally].Card.Cost, allyThreat)
	m.drop(func(waiting step) bool { return waiting == optionalDeployment{} })
	m.offer(m.Empire, optionalDeployment{})
	return false
}

func (bringingAlly) describe(*Match) string { return "deploy an ally" }

func (bringingAlly) propose(m *Match, try func(*verb, sentence)) {
	for i := range m.Groups {
		if g := &m.Groups[i]; g.Seat == m.Rebels && g.Place == InHand {
			for space := range m.Map.Spaces() {
				s := sentence{Who: g.First}
				s.Places.add(space.Area())
				try(deploys, s)
			}
		}
	}
}
