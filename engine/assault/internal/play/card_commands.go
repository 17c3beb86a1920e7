package play

import (
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	eerieVisage = prohibition("ia.card.eerie-visage", droidsPack+"Eerie Visage",
		"As an action of 0-0-0's, each hostile figure that has line of sight to him suffers 1 strain and becomes Weakened.")
	ballisticsMatrix = prohibition("ia.card.ballistics-matrix", droidsPack+"Ballistics Matrix",
		"BT-1 plays this in his activation and keeps it. Exhausted before an attack, it stops figures from blocking that attack's line of sight.")
	terminalProtocol = prohibition("ia.card.terminal-protocol", droidsPack+"Terminal Protocol",
		"In its activation, a Droid rolls a green die. Everything else in or adjacent to its space suffers the damage rolled, and then it is defeated.")
	sharedExperience = prohibition("ia.card.shared-experience", droidsPack+"Shared Experience",
		"In its activation, a Droid or Vehicle spends 3 movement points to become Focused. The card may be re-drawn when a friendly "+
			"Droid or Vehicle is defeated.")
	braceForImpact = prohibition("ia.card.brace-for-impact", droidsPack+"Brace for Impact",
		"A figure that is defending adds a black die to its pool.")
	huntThemDown = prohibition("ia.card.hunt-them-down", inquisitorPack+"Hunt Them Down",
		"A Lightsaber Throw that the Inquisitor has just declared gains +2 Accuracy and Cleave 2.")
	deadlyPrecision = prohibition("ia.card.deadly-precision", inquisitorPack+"Deadly Precision",
		"Played as an Imperial Force User's activation starts. For the rest of the round its attacks remove 1 dodge from the defense results.")
	forceRush = prohibition("ia.card.force-rush", inquisitorPack+"Force Rush",
		"Played as a Force User's activation starts. It gains 2 movement points.")
)

func init() {
	commandTexts[cards.EerieVisage] = commandText{rule: eerieVisage, play: showVisage}
	commandTexts[cards.BallisticsMatrix] = commandText{rule: ballisticsMatrix, stays: true}
	commandTexts[cards.TerminalProtocol] = commandText{rule: terminalProtocol, play: func(m *Match, id ID) {
		m.owe(terminalProtocol, m.Pieces[id].Seat, abilityRoll{who: id, rule: terminalProtocol, die: cards.Green, then: overload})
	}}
	commandTexts[cards.SharedExperience] = commandText{rule: sharedExperience, play: shareExperience, redrawnFor: cards.Droid | cards.Vehicle}
	commandTexts[cards.BraceForImpact] = commandText{rule: braceForImpact, play: func(m *Match, id ID) {
		if a := &m.Attack; a.Open && a.On == id && m.alters(braceForImpact, defensePool, "+1 black die for Brace for Impact") {
			a.Defense = a.Defense.With(cards.Black)
		}
	}}
	commandTexts[cards.HuntThemDown] = commandText{rule: huntThemDown, play: huntDown}
	commandTexts[cards.DeadlyPrecision] = commandText{rule: deadlyPrecision, play: func(m *Match, id ID) {
		m.endow(id, cards.Texts(cards.DeadlyPrecision))
	}}
	commandTexts[cards.ForceRush] = commandText{rule: forceRush, play: func(m *Match, id ID) {
		if m.ref.Applies(forceRush) {
			m.grantMove(forceRush, id, 2)
		}
	}}

	define(cards.DeadlyPrecision, ability{rule: deadlyPrecision, forTheRound: true, on: triggers{attackDeclared: own(func(m *Match, _ ID) {
		if m.alters(deadlyPrecision, otherResults, "-1 dodge for Deadly Precision") {
			m.Attack.Bonus.Dodge--
		}
	})}})
	define(cards.BallisticsMatrix, ability{
		rule: ballisticsMatrix, ahead: readyMatrix, pay: exhausting(cards.BallisticsMatrix),
		on: triggers{attackComing: own(sightThroughFigures)},
	})
}

func huntDown(m *Match, id ID) {
	switch a := &m.Attack; {
	case !a.Open && !m.ref.Accused():
		m.owe(huntThemDown, m.Pieces[id].Seat, hunting{id})
	case a.Open && a.By == id && m.alters(huntThemDown, otherResults, "+2 Accuracy and Cleave 2 for Hunt Them Down"):
		a.gain(cards.AddAccuracy.Of(2))
		a.gain(cards.Cleave.Of(2))
	}
}

// hunting is the Lightsaber Throw for which Hunt Them Down has already been written.
type hunting struct{ who ID }

func (h hunting) wants(_ *Match, s *sentence) bool {
	return s.Who == h.who && s.Ability == cards.LightsaberThrow && s.Target != 0
}

func (h hunting) take(m *Match, s *sentence) bool {
	if m.use(s); m.Attack.Open {
		huntDown(m, h.who)
	}
	return false
}

func (h hunting) describe(m *Match) string {
	return "declare the Lightsaber Throw for which " + m.name(h.who) + " played Hunt Them Down"
}

func (h hunting) propose(m *Match, try func(*verb, sentence)) {
	onAnyFigure(m, sentence{Who: h.who, Ability: cards.LightsaberThrow}, func(s sentence) { try(uses, s) })
}

func showVisage(m *Match, id ID) {
	m.spendAction(id, "played Eerie Visage")
	if m.ref.Accused() {
		m.ref.Illegal(eerieVisage, "")
	}
	for other, p := range m.InPlay {
		switch {
		case !p.HostileTo(&m.Pieces[id]):
		case m.sees(other, id) && m.ref.Applies(eerieVisage):
			m.afflict(other, cards.Weakened)
			m.strain(other, 1)
		case m.placeDoubt(id, other) != "":
			p.maybe, p.unsure, m.Result.Unsure = p.maybe.With(cards.Weakened), true, true
		}
	}
	m.afterAction(id)
}

func overload(m *Match, id ID, rolled cards.Symbols, known bool) {
	if !m.ref.Applies(terminalProtocol) {
		return
	}
	for other, p := range m.InPlay {
		if p.Seat != Nobody && other != id && (!p.placed() || !m.Pieces[id].placed()) {
			p.unsure, m.Result.Unsure = true, true
		}
	}
	for _, victim := range m.around(m.Pieces[id].At, id) {
		m.next(harm{Who: victim, Amount: rolled.Damage, unsure: !known || m.placeDoubt(id, victim) != "", rule: terminalProtocol})
	}
	m.then(func(m *Match) { m.defeat(id) })
}

// shareExperience pays as a move does, with a Move action whenever the points run short.
func shareExperience(m *Match, id ID) {
	const price = 3
	a, p := &m.Activation, &m.Pieces[id]
	if a.Who == id {
		most := a.Points + max(actionsPerActivation-a.Actions, 0)*p.Speed()
		if m.ref.Forbids(sharedExperience, most < price) {
			m.illegalUnless(m.placeDoubt(id), sharedExperience, "%s played Shared Experience with at most %s: it costs %d", p.Name, points(most), price)
		}
		for most >= price && a.Points < price {
			a.Actions++
			m.gainMove(id)
		}
		a.Points = max(a.Points-price, 0)
	}
	if m.ref.Applies(sharedExperience) {
		m.afflict(id, cards.Focused)
	}
}

// exhausting is the cost of a card that lies on a group's Deployment card.
func exhausting(text cards.Ability) func(*Match, ID) {
	return func(m *Match, bearer ID) { m.groupOf(bearer).Exhausted = m.groupOf(bearer).Exhausted.With(text) }
}

// exhaust judges and pays that cost.
func (m *Match) exhaust(s *sentence) {
	m.require(s, !m.groupOf(s.Who).Exhausted.Has(s.Ability), "it is exhausted until the Status Phase")
	abilities[s.Ability].pay(m, s.Who)
}

// readyMatrix serves the figure's next attack, or one that it has declared and not yet rolled.
func readyMatrix(m *Match, s *sentence) {
	m.exhaust(s)
	if a := &m.Attack; a.Open && a.By == s.Who && !a.hasRolled {
		a.SeesThrough = m.ref.Applies(ballisticsMatrix)
		return
	}
	m.Skirmish.sighting = s.Who
}

func sightThroughFigures(m *Match, id ID) {
	if m.said.verb == attacks && m.said.Ability == cards.BallisticsMatrix {
		m.exhaust(&m.said)
		m.Skirmish.sighting = id
	}
	if m.Skirmish.sighting == id {
		m.Attack.SeesThrough, m.Skirmish.sighting = m.ref.Applies(ballisticsMatrix), 0
	}
}
