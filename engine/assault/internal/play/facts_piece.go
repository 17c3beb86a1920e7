package play

import (
	"cmp"
	"fmt"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

var (
	standsAt, isInPlay, isDefeated, isClaimed     = new(verb), new(verb), new(verb), new(verb)
	hasDamage, hasStrain, isWounded, hasCondition = new(verb), new(verb), new(verb), new(verb)
	isColoured, isRevealed                        = new(verb), new(verb)
)

const bystander = "bystander"

func init() {
	standsAt.define(verb{vet: vetBase, set: (*Match).setPlace, ask: (*Match).askPlace},
		wording{"{piece} (is not <not>|is|stands) (at|on|in) {space}", "Where a piece is. As a given, it also brings a figure into play", "Diala is at K2"})
	isInPlay.define(verb{
		set: func(m *Match, s *sentence) error {
			if s.Not {
				return m.setGone(s.Who, Waiting)
			}
			m.bringOn(s.Who, m.Pieces[s.Who].At)
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			p := &m.Pieces[s.Who]
			return whether(s, p.InPlay(), p.Name, "is in play", p.absence()).unless(p.standingDoubt())
		},
	}, wording{"{piece} (is not <not>|is) (in play|on the map)", "Whether a piece is on the map, wherever that may be", "Stormtrooper 1 is in play"})
	isDefeated.define(verb{set: statusSetter(Defeated), ask: statusAsker(Defeated, "is defeated"), do: (*Match).declareDefeat},
		wording{
			"{piece} (is not <not>|is|has been) (defeated|destroyed|withdrawn)",
			"A hero is defeated once he has withdrawn. As an event, it settles a defeat that the log leaves in doubt", "Stormtrooper 2 is defeated",
		},
		wording{pattern: "{piece} (has not <not>|has) withdrawn"})
	isClaimed.define(verb{set: statusSetter(Claimed), ask: statusAsker(Claimed, "is claimed")},
		wording{"{piece} (is not <not>|is|has been) claimed", "A captive or a crate that the heroes have", "captive 1 is claimed"})

	hasDamage.define(verb{set: (*Match).setDamage, ask: (*Match).askDamage},
		wording{"{piece} has {n} damage", "The damage on a figure, a token or a door", "Diala has 3 damage"})
	hasStrain.define(verb{
		set: func(m *Match, s *sentence) error {
			if p := &m.Pieces[s.Who]; s.N > p.Endurance() && !p.lacks(cards.NoNumbers) {
				return fmt.Errorf("%s cannot hold %d strain: its Endurance is %d", p.Name, s.N, p.Endurance())
			}
			m.Pieces[s.Who].Strain = s.N
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			p := &m.Pieces[s.Who]
			return counted(s.N, p.Strain, "%s has %d strain", p.Name).unless(p.standingDoubt())
		},
	}, wording{"{figure} has {n} strain", "The strain on a hero", "Diala has 2 strain"})
	isWounded.define(verb{
		set: func(m *Match, s *sentence) error {
			if m.Pieces[s.Who].Kind != Hero {
				return fmt.Errorf("%s is not a hero, and so is never wounded", m.name(s.Who))
			}
			m.turnSheet(s.Who, !s.Not)
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			p := &m.Pieces[s.Who]
			return whether(s, p.Wounded, p.Name, "is wounded", "is healthy").unless(p.standingDoubt()).because(p.why)
		},
	}, wording{"{figure} is (not wounded <not>|healthy <not>|wounded|not healthy)", "Which side of a hero's sheet is up", "Fenn is wounded"})
	hasCondition.define(verb{
		set: func(m *Match, s *sentence) error {
			if p := &m.Pieces[s.Who]; p.Seat == Nobody && !s.Not {
				return fmt.Errorf("%s takes no conditions", p.Name)
			}
			if m.cure(s.Who, s.Condition); !s.Not {
				m.Pieces[s.Who].Conditions = m.Pieces[s.Who].Conditions.With(s.Condition)
			}
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			p, name := &m.Pieces[s.Who], s.Condition.String()
			return whether(s, p.Is(s.Condition), p.Name, "is "+name, "is not "+name).unless(cmp.Or(p.conditionDoubt(s.Condition), m.textDoubt(s.Who)))
		},
	}, wording{"{piece} (is not <not>|is) {condition}", "Focused, Hidden, Stunned, Bleeding or Weakened", "Diala is Focused"})
	isColoured.define(verb{set: (*Match).setColour, ask: (*Match).askColour},
		wording{"{piece} (is not <not>|is) ({colour}|face down|facedown|unrevealed)", "A token's colour, which means that it is face up", "the refugee at L1 is red"})

	isRevealed.define(verb{ask: func(m *Match, s *sentence) reply {
		p := &m.Pieces[s.Who]
		return whether(s, p.Colour != FaceDown, p.Name, "is "+p.Colour.String(), "is face down")
	}}, wording{pattern: "{piece} (is not <not>|is) revealed"})
	new(verb).define(verb{ask: func(m *Match, s *sentence) reply {
		if m.Pieces[s.Who].lacks(cards.NoNumbers) {
			return reply{unknown: "the card is unknown"}
		}
		return counted(s.N, m.Health(s.Who), "%s has Health %d", m.name(s.Who))
	}}, wording{"{piece} has ({n} Health|Health {n})", "The damage that would defeat it, with any bonus", "Diala has 15 Health"})
	new(verb).define(verb{set: (*Match).setBystander, ask: func(m *Match, s *sentence) reply {
		there := max(m.scene().FigureIn(s.To), 0)
		return whether(s, there > 0, cmp.Or(m.name(ID(there)), "nobody"), "is there", "is there")
	}}, wording{"(no <not>|a|another) figure is at {space}", "A bystander, which is only in the way", "a figure is at K3"})
}

// bringOn puts a piece in play as a given.
func (m *Match) bringOn(id ID, at grid.Area) {
	m.put(id, at)
	if m.Pieces[id].Group != 0 {
		m.groupOf(id).Place = Deployed
	}
}

func (m *Match) setPlace(s *sentence) error {
	if s.Not || m.Pieces[s.Who].Kind == Door {
		return fmt.Errorf("a given must say where %s is, and a door stays where the map has it", m.name(s.Who))
	}
	at, exact := m.settleBase(s.Who, s.To)
	m.bringOn(s.Who, at)
	m.Pieces[s.Who].rough = !exact
	return nil
}

func (m *Match) askPlace(s *sentence) reply {
	p := &m.Pieces[s.Who]
	if p.InPlay() && p.At.Empty() {
		return reply{unknown: "the log does not say where it is"}
	}
	if !p.InPlay() {
		return whether(s, false, p.Name, "", p.absence()).unless(p.standingDoubt())
	}
	if there := p.At.Covers(s.To); there == s.Not {
		return reply{actual: p.Name + " is at " + p.At.String(), doubt: m.placeDoubt(s.Who)}
	}
	return reply{holds: true}
}

func statusSetter(status Status) func(*Match, *sentence) error {
	return func(m *Match, s *sentence) error {
		switch p := &m.Pieces[s.Who]; {
		case s.Not && p.Status == status:
			m.bringOn(s.Who, p.left)
		case s.Not:
		case status == Claimed && (p.Seat != Nobody || p.Kind == Door):
			return fmt.Errorf("%s is not a token, and cannot be claimed", p.Name)
		default:
			return m.setGone(s.Who, status)
		}
		return nil
	}
}

// setGone takes a piece out of play as a given.
func (m *Match) setGone(id ID, status Status) error {
	if m.remove(id, status); m.Pieces[id].Kind == Hero && status == Defeated {
		m.turnSheet(id, true)
	}
	if g := m.groupOf(id); g.Size > 0 && m.standing(g) == 0 && (status == Defeated || g.Place == Deployed) {
		g.Place = Gone
		m.returnToHand(g)
	}
	return nil
}

func statusAsker(status Status, is string) func(*Match, *sentence) reply {
	return func(m *Match, s *sentence) reply {
		p, isNot := &m.Pieces[s.Who], "is in play"
		if !p.InPlay() {
			isNot = p.absence()
		}
		return whether(s, p.Status == status, p.Name, is, isNot).unless(p.standingDoubt()).because(p.why)
	}
}

// declareDefeat takes the table's word for a defeat that we cannot work out. Any other is only checked.
func (m *Match) declareDefeat(s *sentence) {
	if p := &m.Pieces[s.Who]; p.InPlay() && !s.Not && (p.unsure || m.Fog != "") {
		m.ref.Trust()
		m.defeat(s.Who)
		return
	}
	m.compare(s, s.verb.ask(m, s))
}

func (m *Match) setDamage(s *sentence) error {
	p := &m.Pieces[s.Who]
	if s.N > 0 && !p.lacks(cards.NoNumbers) && s.N >= m.Health(s.Who) {
		return fmt.Errorf("%s cannot stand with %d damage: its Health is %d", p.Name, s.N, m.Health(s.Who))
	}
	p.Damage = s.N
	return nil
}

func (m *Match) askDamage(s *sentence) reply {
	p := &m.Pieces[s.Who]
	if p.Status == Defeated && s.N > 0 {
		return reply{holds: s.N == m.Health(s.Who), actual: p.Name + " " + p.absence(), doubt: p.standingDoubt(), rule: p.why}
	}
	if p.Status == Defeated {
		return reply{actual: p.Name + " " + p.absence(), doubt: p.standingDoubt(), rule: p.why}
	}
	return counted(s.N, p.Damage, "%s has %d damage", p.Name).unless(p.standingDoubt()).because(p.why)
}

func (m *Match) setColour(s *sentence) error {
	if p := &m.Pieces[s.Who]; p.Seat != Nobody || p.Kind == Door || s.Not {
		return fmt.Errorf("only a token has a colour, and a given must say which: %s", phrase.Quote(m.claimed(s)))
	}
	if m.mission.colourGiven != nil && s.Colour != FaceDown {
		m.mission.colourGiven(m, s.Who, s.Colour)
	}
	m.Pieces[s.Who].Colour = s.Colour
	return nil
}

func (m *Match) askColour(s *sentence) reply {
	p := &m.Pieces[s.Who]
	if p.Colour == FaceDown && s.Colour != FaceDown {
		return reply{unknown: p.Name + " is face down"}
	}
	is := "is " + cmp.Or(p.Colour.String(), "face down")
	return whether(s, p.Colour == s.Colour, p.Name, is, is)
}

func (m *Match) setBystander(s *sentence) error {
	if s.Not {
		if there := ID(max(m.scene().FigureIn(s.To), 0)); m.isA(there, bystander) {
			m.remove(there, Waiting)
		} else if there != 0 {
			return fmt.Errorf("%s is at %s: a given must say where it is instead", m.name(there), s.To)
		}
		return nil
	}
	if err := m.room(1); err != nil {
		return err
	}
	m.ownTable()
	m.put(m.addPiece(Piece{Kind: NeutralFigure, Card: unbreakable}, bystander), s.To)
	return nil
}
