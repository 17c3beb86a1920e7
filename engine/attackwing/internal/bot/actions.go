package bot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
	"example.com/umpire/engine/attackwing/internal/play"
)

// wishList holds things that a ship might do, each with how keen its player is.
type wishList []wish

type wish struct {
	words string
	keen  float64
}

func (l *wishList) add(keen float64, words ...string) {
	*l = append(*l, wish{strings.Join(words, " "), keen})
}

// grant does the first wish that the judge allows, in an order drawn in proportion to keenness.
func (p *players) grant(s *play.SeenShip, wishes wishList, why purpose) bool {
	for i := range wishes {
		wishes[i].keen = p.random.ExpFloat64() / wishes[i].keen
	}
	slices.SortStableFunc(wishes, func(a, b wish) int { return cmp.Compare(a.keen, b.keen) })
	return slices.ContainsFunc(wishes, func(w wish) bool { return p.say(does(s, w.words).as(why)) })
}

// ready returns the ship's card with that text if it is not disabled, or nil.
func ready(s *play.SeenShip, ability cards.Ability) *play.SeenCard {
	for i := range s.Cards {
		if c := &s.Cards[i]; c.Ability == ability && !c.Disabled {
			return c
		}
	}
	return nil
}

func carries(s *play.SeenShip, abilities ...cards.Ability) bool {
	return slices.ContainsFunc(s.Cards, func(c play.SeenCard) bool { return slices.Contains(abilities, c.Ability) })
}

// act takes an action with the ship that has just moved.
func (p *players) act() bool {
	s := p.view.Active
	if s == nil || !s.OnTable || s.Power > 0 || s.Overlapped || s.Grounded {
		return false
	}
	if c := ready(s, cards.Janeway); c != nil && s.Acted && p.chance(0.25) && p.say(does(s, "uses", c.Name)) {
		return true
	}
	if s.Acted && !carries(s, cards.Picard, cards.Chakotay, cards.BoardingParty) || p.chance(0.04) {
		return false
	}
	var wishes wishList
	p.barActions(s, &wishes)
	p.cardActions(s, &wishes)
	p.missionActions(s, &wishes)
	return p.chance(0.25) && p.echo(s) || p.grant(s, wishes, acting)
}

func (p *players) barActions(s *play.SeenShip, wishes *wishList) {
	wishes.add(3, "evades")
	wishes.add(2, "scans")
	if ready(s, cards.LaForge) != nil {
		wishes.add(8, "scans")
	}
	wishes.add(4, "calls battle stations")
	if s.Actions.Has(cards.Cloak) && !s.Cloaked {
		wishes.add(5, "cloaks")
	}
	for _, t := range p.enemies(s) {
		if at, reaches := atRange(p.distance(s, t)); reaches && s.Lock != t {
			wishes.add(6, "locks on", t.Called, at)
			break
		}
	}
	worst := ""
	for kind, n := range s.FaceUp {
		if n > 0 {
			worst = cards.Damage(kind).String()
			wishes.add(6, "repairs", worst)
		}
	}
	if s.Damage > 0 && s.Actions.Has(cards.Regenerate) {
		wishes.add(3, "regenerates", worst)
	}
}

func (p *players) cardActions(s *play.SeenShip, wishes *wishList) {
	for _, c := range s.Cards {
		switch {
		case c.Away:
		case c.Disabled:
			wishes.add(6, "re-enables", c.Name)
		case c.Aimed:
			for _, t := range p.enemies(s) {
				if at, reaches := atRange(p.distance(s, t)); reaches {
					wishes.add(keenness(c.Ability, s), "uses", c.Name, "on", t.Called, at)
				}
			}
		case c.Action:
			wishes.add(keenness(c.Ability, s), "uses", c.Name)
		}
	}
}

// keenness is how much a player wants a card's action now.
func keenness(ability cards.Ability, s *play.SeenShip) float64 {
	const idle, useful, decisive = 0.1, 8, 200
	needed := true
	switch ability {
	case cards.BoardingParty:
		return decisive
	case cards.BorgTractorBeam, cards.AssimilationTubules, cards.Klag, cards.Bochra:
		return 2 * useful
	case cards.Konmel, cards.HarryKim:
		needed = s.Active+s.Disabled < s.Shields
	case cards.BorgSevenOfNine:
		needed = s.Drones < 4
	case cards.TheDoctor:
		needed = slices.ContainsFunc(s.Cards, func(c play.SeenCard) bool { return c.Disabled && c.Kind == cards.Crew })
	case cards.Engage, cards.Chakotay, cards.AblativeGenerator, cards.Data:
		return useful / 4
	default:
	}
	if needed {
		return useful
	}
	return idle
}

// echo sidesteps with a cloaked ship, if there is room.
func (p *players) echo(s *play.SeenShip) bool {
	if !s.Cloaked || s.Acted {
		return false
	}
	speed, side, word := 1+p.random.IntN(2), geometry.Left, "left"
	if p.chance(0.5) {
		side, word = geometry.Right, "right"
	}
	end := geometry.Echo(p.poses[s.Index], side, speed, 0)
	blocked := slices.ContainsFunc(p.view.Order, func(t *play.SeenShip) bool {
		return t != s && geometry.Overlaps(end, p.poses[t.Index], geometry.DefaultTolerance) != geometry.No
	})
	if p.coordinates {
		word += " sliding 0 forward"
	}
	if blocked || cornered(end) > 0 || area.Holds(end, geometry.DefaultTolerance) != geometry.Yes || !p.say(does(s, "sensor echoes", strconv.Itoa(speed), word)) {
		return false
	}
	p.flown = &flight{index: s.Index, end: end}
	return true
}

// keepDown keeps a cloak through the End Phase.
func (p *players) keepDown() bool {
	return slices.ContainsFunc(p.view.Order, func(s *play.SeenShip) bool {
		return s.GreenCloak && !s.Cloaked && p.chance(0.6) && p.say(does(s, "stays cloaked"))
	})
}
