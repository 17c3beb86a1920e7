package play

import (
	"cmp"

	"example.com/umpire/engine/assault/internal/grid"
)

const heavyFirepower = "Heavy Firepower"

var (
	emplacementFire = effect("ia.heavy-firepower.damage", inquisitorPack+heavyFirepower,
		"The emplacements of a terminal's colour are hostile to the opponent of whoever controls it. At the end of each round, a "+
			"figure within 3 spaces of any hostile emplacement suffers 2 damage, once.")
	emplacementScoring = effect("ia.heavy-firepower.scoring", inquisitorPack+heavyFirepower,
		"At the end of each round, after that damage, a player scores 4 victory points for each emplacement that they control.")
)

// emplacements are in the order of the terminals that direct them.
var (
	emplacements = []marking{{"red emplacement", "B red emplacements"}, {"blue emplacement", "B blue emplacements"}}
	directors    = [...]string{"red terminal", "blue terminal"}
)

func init() {
	const emplacementPoints = 4
	addSkirmishMission(heavyFirepower, grid.KashyyykStation, script{on: hooks{roundEnds: func(m *Match, _ ID) {
		m.fireEmplacements()
		m.then(func(m *Match) { m.scoreControl(emplacementScoring, emplacementPoints, emplacements...) })
	}}}, emplacements...)
}

func (m *Match) fireEmplacements() {
	const damage = 2
	var holders [len(directors)]Seat
	var doubts [len(directors)]string
	for i, title := range directors {
		if terminal := m.family(title); terminal != nil {
			holders[i], doubts[i] = m.Controller(terminal[0])
		}
	}
	for id, p := range m.InPlay {
		hit, doubt := false, ""
		for i := range directors {
			hostile := holders[i] == p.Seat.Opponent()
			switch {
			case p.Seat == Nobody || !hostile && doubts[i] == "":
			case m.inFieldOfFire(id, emplacements[i].title):
				hit, doubt = hit || hostile, cmp.Or(doubt, doubts[i])
			default:
				doubt = cmp.Or(doubt, m.placeDoubt(id))
			}
		}
		if hit && m.ref.Applies(emplacementFire) {
			m.next(harm{Who: id, Amount: damage, unsure: doubt != "", rule: emplacementFire})
		} else if doubt != "" {
			m.next(harm{Who: id, unsure: true, rule: emplacementFire})
		}
	}
}

func (m *Match) inFieldOfFire(id ID, title string) bool {
	const spaces = 3
	for _, token := range m.family(title) {
		if m.distance(id, token) <= spaces {
			return true
		}
	}
	return false
}
