package play

import (
	"fmt"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

const refugee, redRefugees, freeMoves = "refugee", 3, 2

var (
	refugeeKind = addOption(&engine.Option{
		Name: "refugees", Values: []string{"objects", "figures"},
		Aliases:  []string{"refugee", "refugees are", "refugee tokens"},
		Synonyms: map[string]string{"object": "objects", "tokens": "objects", "token": "objects", "figure": "figures", "neutral figures": "figures"},
		Summary:  "Whether Cornered's refugees are objects, which block nothing and can be stood on, or neutral figures.",
	})
	heroOnRefugee = addOption(&engine.Option{
		Name: "hero on refugee", Values: []string{"adjacent", "not adjacent"},
		Aliases:  []string{"hero on a refugee", "hero on refugee's space", "same space"},
		Synonyms: map[string]string{"yes": "adjacent", "protects": "adjacent", "no": "not adjacent", "strict": "not adjacent"},
		Summary:  "Whether a hero who stands in a refugee's space counts as adjacent to it, and so protects it.",
	})

	refugeeTokens = prohibition("ia.cornered.tokens", corneredSheet+"Deployment and Setup",
		"The four refugees start face down and in an unknown order: one is blue, and three are red.")
	refugeeRule = prohibition("ia.cornered.refugee", corneredBriefing,
		"Only an Imperial figure can attack a refugee: Health 5, and 1 block.", refugeeKind)
	refugeeReveal = prohibition("ia.cornered.refugee-reveal", corneredBriefing,
		"A refugee is turned face up when it is first declared as a target or first suffers damage, and not before.")
	refugeeProtection = prohibition("ia.cornered.refugee-protection", corneredBriefing,
		"When a refugee would suffer damage, each adjacent healthy hero must test Insight. Each who passes takes 1 off the damage "+
			"for each activation token that he has.", heroOnRefugee)
	forceSensitiveDefense = effect("ia.cornered.force-sensitive-defense", corneredSheet+"Unexpected Skills",
		"From the moment it is revealed, the blue refugee rolls a white die in defense, on top of its block.")
	forceSensitiveMoves = prohibition("ia.cornered.force-sensitive-moves", corneredSheet+"Unexpected Skills",
		"When the blue refugee is revealed, up to two Imperial figures may each interrupt to perform a move.")
)

var reveals = new(verb)

func init() {
	reveals.define(verb{
		answers: true,
		vet: func(m *Match, s *sentence) error {
			if !m.isA(s.Who, refugee) {
				return fmt.Errorf("%s is not a face-down token", m.name(s.Who))
			}
			return nil
		},
		do: strayReveal,
	}, wording{"{piece} is (revealed|turned over) (as|to be|:|) {colour}", "Turns a refugee face up", "the refugee at L1 is revealed as red"},
		wording{pattern: "{player} (reveals|reveal) {piece} (as|to be|:) {colour}"})
}

func refugeesLeft(m *Match) (n int) {
	for _, id := range m.family(refugee) {
		if m.Pieces[id].InPlay() {
			n++
		}
	}
	return n
}

// colourLeft is the one colour that a face-down refugee can still be, or FaceDown if it could be either.
func colourLeft(m *Match, id ID) Colour {
	reds := 0
	for _, other := range m.family(refugee) {
		switch colour := m.Pieces[other].Colour; {
		case other == id:
		case colour == Blue:
			return Red
		case colour == Red:
			reds++
		}
	}
	if reds >= redRefugees {
		return Blue
	}
	return FaceDown
}

func targetRefugee(m *Match, _ ID) {
	id := m.Attack.On
	if !m.isA(id, refugee) || !m.Pieces[id].InPlay() {
		return
	}
	if m.Turn.lastGrant = forceSensitiveMoves; m.Pieces[id].Colour == FaceDown {
		// A refugee that is given with damage was revealed before the log began.
		callReveal(m, id, !m.ref.Accused() && m.Pieces[id].Damage == 0)
	} else {
		defendByColour(m)
	}
}

func defendByColour(m *Match) {
	if m.Pieces[m.Attack.On].Colour != Blue {
		m.Attack.note(forceSensitiveDefense, defensePool, "only the blue refugee rolls one")
	} else if m.alters(forceSensitiveDefense, defensePool, "a white die for being Force-sensitive") {
		m.Attack.Defense[cards.White]++
	}
}

func revealWounded(m *Match, id ID) {
	if p := &m.Pieces[id]; m.isA(id, refugee) && p.Colour == FaceDown && !m.suffering.FromAttack {
		callReveal(m, id, p.Damage < p.Card.Health && !p.unsure)
	}
}

// callReveal waits for a refugee's colour. The line is needed only where the colour cannot be worked out.
func callReveal(m *Match, id ID, needed bool) {
	if m.ref.Forbids(refugeeReveal, false); needed && colourLeft(m, id) == FaceDown && !m.Pieces[id].overdue {
		m.owe(refugeeReveal, m.Empire, revealing{id: id})
	} else {
		m.offer(m.Empire, revealing{id: id})
	}
}

type revealing struct {
	followUp
	id ID
}

func (r revealing) wants(_ *Match, s *sentence) bool { return s.verb == reveals && s.Who == r.id }

func (r revealing) take(m *Match, s *sentence) bool {
	reveal(m, r.id, s.Colour)
	return false
}

func (r revealing) lapse(m *Match) {
	if colour := colourLeft(m, r.id); colour != FaceDown {
		reveal(m, r.id, colour)
	}
	m.Pieces[r.id].overdue = true
}

func (r revealing) describe(m *Match) string { return "reveal " + m.name(r.id) }

func (r revealing) propose(_ *Match, try func(*verb, sentence)) {
	try(reveals, sentence{Who: r.id, Colour: Red})
	try(reveals, sentence{Who: r.id, Colour: Blue})
}

func canBe(m *Match, id ID, colour Colour) bool {
	left := colourLeft(m, id)
	return (colour == Red || colour == Blue) && (left == FaceDown || left == colour)
}

func judgeColour(m *Match, id ID, colour Colour) {
	if m.ref.Forbids(refugeeTokens, !canBe(m, id, colour)) {
		m.illegal(refugeeTokens, "%s cannot be %s: of the four refugees one is blue and three are red", m.name(id), colour)
	}
}

func reveal(m *Match, id ID, colour Colour) {
	judgeColour(m, id, colour)
	m.Pieces[id].Colour = colour
	m.ref.Revealed(m.player(m.Empire), m.name(id)+" is "+colour.String())
	if m.Attack.Open && m.Attack.On == id && !m.Attack.hasDefended {
		defendByColour(m)
	}
	if m.Turn.lastGrant = forceSensitiveMoves; colour == Blue {
		m.offer(m.Empire, someMove{seat: m.Empire, rule: forceSensitiveMoves, left: freeMoves})
	}
}

func strayReveal(m *Match, s *sentence) {
	switch p := &m.Pieces[s.Who]; {
	case p.Colour == s.Colour:
		// A colour that we worked out, or that a finding called for, may still be written once.
		if m.ref.Forbids(refugeeReveal, !p.overdue) {
			m.illegal(refugeeReveal, "%s was revealed again: it is revealed only the first time that it is targeted or damaged", p.Name)
		}
		p.overdue = false
		return
	case p.Colour != FaceDown:
		if m.ref.Forbids(refugeeTokens, true) {
			m.illegal(refugeeTokens, "%s has already been revealed as %s", p.Name, p.Colour)
		}
	case m.ref.Forbids(refugeeReveal, !p.overdue && m.suffering.Who != s.Who):
		m.illegalUnless(p.standingDoubt(), refugeeReveal, "%s was revealed, but has been neither targeted nor damaged", p.Name)
	}
	reveal(m, s.Who, s.Colour)
}

func protects(m *Match, hero, id ID) bool {
	shared := m.Pieces[hero].At.Overlaps(m.Pieces[id].At) && !m.readings.Switched(heroOnRefugee)
	return m.Pieces[hero].Healthy() && (shared || m.adjacent(hero, id))
}

func protectRefugee(m *Match, id ID) {
	if !m.isA(id, refugee) {
		return
	}
	var due, possible []ID
	for hero, p := range m.InPlay {
		if protects(m, hero, id) {
			due = append(due, hero)
		} else if p.Healthy() && !p.placed() {
			possible = append(possible, hero)
		}
	}
	if len(due)+len(possible) == 0 || !m.ref.Applies(refugeeProtection) {
		return
	}
	protecting{heroes: due, sure: true}.schedule(m)
	protecting{heroes: possible}.schedule(m)
}

// protecting is the Insight tests still to be rolled for the refugee that is about to suffer damage.
type protecting struct {
	followUp
	heroes []ID
	// sure is unset for heroes whose place is unknown, who may or may not be adjacent.
	sure bool
}

func (p protecting) schedule(m *Match) {
	switch {
	case len(p.heroes) == 0:
	case p.sure && m.suffering.Amount > 0 && !m.suffering.unsure:
		m.owe(refugeeProtection, m.Rebels, p)
	default:
		m.offer(m.Rebels, p)
	}
}

func (p protecting) wants(_ *Match, s *sentence) bool {
	return s.verb == tests && slices.Contains(p.heroes, s.Who)
}

func (p protecting) take(m *Match, s *sentence) bool {
	if !p.sure {
		m.unverified(refugeeProtection, "Whether %s is adjacent to %s cannot be checked: %s", m.name(s.Who), m.name(m.suffering.Who), m.placeDoubt(s.Who))
	}
	if m.ref.Forbids(refugeeProtection, s.Attribute != cards.Insight) {
		m.illegal(refugeeProtection, "%s tested %s to protect a refugee, and had to test Insight", m.name(s.Who), s.Attribute)
	}
	if m.test(s) {
		tokens, sure := m.tokensOf(s.Who)
		h := &m.suffering
		h.Amount, h.unsure, h.rule = max(h.Amount-tokens, 0), h.unsure || !sure && h.Amount > tokens, refugeeProtection
	}
	m.alsoCite(refugeeProtection)
	p.heroes = slices.DeleteFunc(slices.Clone(p.heroes), func(id ID) bool { return id == s.Who })
	p.schedule(m)
	return false
}

func (p protecting) describe(m *Match) string {
	return "test Insight with " + phrase.Join(m.namesOf(p.heroes), "and") + " to protect " + m.name(m.suffering.Who)
}

func (p protecting) propose(m *Match, try func(*verb, sentence)) {
	for _, hero := range p.heroes {
		try(tests, sentence{Who: hero, Attribute: cards.Insight, Dice: someRoll(m.TestPool(hero, cards.Insight))})
	}
}

// claimRefugeeLines rules on a test that no refugee's damage calls for.
func claimRefugeeLines(m *Match, s *sentence) bool {
	if s.verb != tests || m.rollIsDue() {
		return false
	}
	p, why := &m.Pieces[s.Who], "no refugee that it is adjacent to is about to suffer damage, or it has already tested"
	if !p.Healthy() {
		why = "only a healthy hero can protect a refugee"
	}
	if m.ref.Forbids(refugeeProtection, true) {
		m.illegalUnless(m.Attack.doubt, refugeeProtection, "%s cannot test %s: %s", p.Name, s.Attribute, why)
	}
	// The table took the result off the damage, so its count and ours may now differ.
	if m.test(s) && m.isA(m.Attack.On, refugee) {
		m.Pieces[m.Attack.On].unsure = true
	}
	return true
}

func judgeGivenColour(m *Match, id ID, colour Colour) {
	if m.isA(id, refugee) {
		judgeColour(m, id, colour)
	}
}

func refugeesMiscoloured(m *Match) bool {
	return slices.ContainsFunc(m.family(refugee), func(id ID) bool {
		colour := m.Pieces[id].Colour
		return colour != FaceDown && !canBe(m, id, colour)
	})
}
