package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/army"
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	wounding = effect("ia.hero.wounded", reference+"Wounded",
		"A hero's first defeat wounds him: he stays on the map, discards all damage and turns his sheet over.")
	withdrawal = effect("ia.hero.withdrawn", reference+"Withdraw",
		"A wounded hero who is defeated withdraws from the map for the rest of the mission.")
	legendary = effect("ia.hero.health-bonus", reference+"Campaign Setup", "With two heroes, each has 10 more Health, healthy or wounded.")
	heroic    = standing(engine.Unconfirmed, effect("ia.hero.heroic", coreCard+"Heroic",
		"With three heroes, each has 3 more Health, healthy or wounded."))
	endurance = prohibition("ia.hero.endurance", reference+"Strain",
		"A hero cannot choose to suffer strain beyond his Endurance.")
	strainMove = prohibition("ia.hero.strain-move", reference+"Strain",
		"Twice in each of his activations, a hero may suffer 1 strain to gain 1 movement point.")
	resting = prohibition("ia.hero.rest", reference+"Rest",
		"Only a hero can rest. It is an action: he recovers strain equal to his Endurance, and any left over heals damage.")
)

const strainMovesPerActivation = 2

var strains, rests = new(verb), new(verb)

func init() {
	strains.define(verb{
		phase: inActivationPhase, do: (*Match).strainToMove, propose: byActive(sentence{N: 1, HasN: true}),
	}, wording{
		"{figure} (strains|suffers strain) for {n} (movement point/points|mp)", "Suffers 1 strain for each movement point",
		"Diala strains for a movement point",
	}, wording{pattern: "{figure} (suffers|takes) {n} strain (to move|(for|to gain) {n} (movement point/points|mp))"},
		wording{pattern: "{figure} strains {n} time/times"}, wording{pattern: "{figure} (strains|strains to move)"})

	rests.define(verb{phase: inActivationPhase, do: (*Match).rest, propose: byActive(sentence{})},
		wording{"{figure} (rests|(takes|performs) a rest [action])", "Spends an action to recover strain", "Diala rests"})
}

func (m *Match) addHero(hero *army.Hero, tokens uint8) {
	group := GroupID(len(m.Groups))
	m.Groups = append(m.Groups, Group{Seat: m.Rebels, First: ID(len(m.Pieces)), Size: 1, Tokens: tokens})
	id := m.addPiece(Piece{Kind: Hero, Hero: hero, Seat: m.Rebels, Group: group}, hero.Card.Name)
	m.turnSheet(id, false)
}

// turnSheet puts one side of a hero's sheet up.
func (m *Match) turnSheet(id ID, wounded bool) {
	p := &m.Pieces[id]
	p.Wounded, p.Abilities = wounded, 0
	m.endow(id, p.Sheet().Abilities)
	for _, item := range p.Hero.Items {
		m.endow(id, item.Abilities)
	}
	if !p.lacks(cards.NoNumbers) {
		p.Strain = min(p.Strain, p.Endurance())
	}
}

func (m *Match) wound(id ID) {
	m.Pieces[id].Damage, m.Pieces[id].why = 0, wounding
	m.turnSheet(id, true)
}

func (m *Match) healthBonus() int {
	switch heroes := len(m.Forces.Heroes); {
	case heroes == 2 && m.ref.Applies(legendary):
		return 10
	case heroes == 3 && m.ref.Applies(heroic):
		return 3
	}
	return 0
}

func (m *Match) allHeroesWounded() bool {
	return len(m.Forces.Heroes) > 0 && !slices.ContainsFunc(m.Pieces, func(p Piece) bool { return p.Healthy() })
}

func (m *Match) anyWithdrawn() bool {
	return slices.ContainsFunc(m.Pieces, func(p Piece) bool { return p.Kind == Hero && p.Status == Defeated })
}

// payStrain takes strain that a hero has chosen to suffer, for the sake of a rule.
func (m *Match) payStrain(id ID, amount int, purpose string, rule *engine.Rule) {
	p := &m.Pieces[id]
	switch {
	case amount == 0:
	case p.Kind != Hero:
		m.strain(id, amount)
	case p.lacks(cards.NoNumbers):
		p.Strain += amount
	default:
		if m.ref.Forbids(endurance, p.Strain+amount > p.Endurance()) {
			m.illegalUnless(p.standingDoubt(), endurance, "%s cannot suffer %d strain for %s: it has %d strain and Endurance %d",
				p.Name, amount, purpose, p.Strain, p.Endurance()).Citing(rule)
		}
		p.Strain = min(p.Strain+amount, p.Endurance())
	}
}

// recoverStrain removes a hero's strain. What is left over heals damage.
func (m *Match) recoverStrain(id ID, amount int) {
	p := &m.Pieces[id]
	removed := min(amount, p.Strain)
	p.Strain -= removed
	m.heal(id, amount-removed)
}

func (m *Match) strainToMove(s *sentence) {
	p, a, n := &m.Pieces[s.Who], &m.Activation, 1
	if s.HasN {
		n = s.N
	}
	if m.ref.Forbids(strainMove, p.Kind != Hero) {
		m.illegal(strainMove, "%s strained for movement, which only a hero can do", p.Name)
	}
	if m.acting(s.Who, "strained for movement") {
		if a.StrainMoves += n; m.ref.Forbids(strainMove, a.StrainMoves > strainMovesPerActivation) {
			m.illegal(strainMove, "%s has strained for %s in one activation, and may for 2", p.Name, points(a.StrainMoves))
		}
		a.Points += n
	}
	if p.Kind == Hero {
		m.payStrain(s.Who, n, "movement", strainMove)
	}
}

func (m *Match) rest(s *sentence) {
	p := &m.Pieces[s.Who]
	if m.ref.Forbids(resting, p.Kind != Hero) {
		m.illegal(resting, "%s rested, which only a hero can do", p.Name)
	}
	m.spendAction(s.Who, "rested")
	if p.lacks(cards.NoNumbers) {
		p.unsure = true
	}
	m.recoverStrain(s.Who, p.Endurance())
	m.afterAction(s.Who)
}
