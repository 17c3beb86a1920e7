package bot

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine/assault/internal/play"
)

var heroes = []string{"Diala Passil", "Fenn Signis", "Gaarkhan", "Gideon Argus", "Jyn Odan", "Mak Eshka'rey"}

// musterCampaign picks a party, and three open groups from those that the mission leaves in the box.
func musterCampaign(open ...string) func(*players) {
	return func(p *players) {
		party := shuffled(p.random, heroes)[:pick(p.random, []int{2, 3, 4, 4, 4})]
		p.write("threat level", fmt.Sprint(2+p.random.IntN(5)))
		p.write("player", "Rebels")
		p.write("heroes", strings.Join(party, ", "))
		if p.chance(0.2) {
			p.write("items", party[0]+" has Electrostaff")
		}
		if p.chance(0.15) {
			p.write("figure", "Scout = cost 4, health 6, speed 4, defense white, ranged blue green, surge +1 damage, surge Hide, Rebel")
			p.write("allies", "Scout")
		}
		p.write("player", "Empire")
		p.write("open groups", strings.Join(shuffled(p.random, open)[:3], ", "))
	}
}

func (p *players) seek(family string, aim aim, worth float64, consider func(goal)) {
	for _, id := range p.m.Family(family) {
		if p.m.Pieces[id].InPlay() {
			consider(goal{piece: id, aim: aim, worth: worth})
		}
	}
}

func corneredErrands(p *players, id play.ID, consider func(goal)) {
	switch me, duty := &p.m.Pieces[id], p.temperOf(id).duty; {
	case me.Seat == p.m.Empire:
		p.seek("refugee", toAttack, duty, consider)
	case me.Kind == play.Hero:
		p.seek("crate", toTouch, -2, consider)
		if duty > singleMinded && id%2 == 0 {
			p.seek("refugee", toTouch, 2, consider)
		}
	}
}

func etiquetteErrands(p *players, id play.ID, consider func(goal)) {
	captives := slices.DeleteFunc(slices.Clone(p.m.Family("captive")), func(id play.ID) bool { return !p.m.Pieces[id].InPlay() })
	switch me, duty := &p.m.Pieces[id], p.temperOf(id).duty; {
	case me.Seat == play.Nobody:
		consider(goal{place: p.m.Map.Point("entrance")[0].Area(), aim: toStandOn})
	case me.Seat == p.m.Empire:
		for _, captive := range captives {
			if p.distance(me.At, goal{piece: captive}, p.m.Closed) <= int(duty) {
				consider(goal{piece: captive, worth: duty})
			}
		}
	case me.Kind == play.Hero && len(captives) > 0:
		// The party splits up, so that neither captive is left behind.
		consider(goal{piece: captives[int(id)%len(captives)], aim: toTouch, worth: 2*duty + singleMinded})
		p.seek("crate", toTouch, 0, consider)
	}
}
